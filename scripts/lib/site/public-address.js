// Where the links that are shared from the one-file edition point.

/**
 * Returns the address that was asked for, or else the Pages address of the repository that GitHub
 * Actions is building, if it is.
 * @param {Record<string, string | undefined>} environment
 */
export function publicAddress({ HUNCH_PUBLIC_URL, GITHUB_REPOSITORY }) {
  if (HUNCH_PUBLIC_URL) return HUNCH_PUBLIC_URL;
  if (!GITHUB_REPOSITORY) return undefined;
  const [owner, name] = GITHUB_REPOSITORY.split("/");
  const host = `${owner.toLowerCase()}.github.io`;
  // A repository that is named after the host is served at its root.
  return name.toLowerCase() === host ? `https://${host}/` : `https://${host}/${name}/`;
}
