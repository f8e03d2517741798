// Where the links that are shared from the one-file edition point.

/**
 * Returns the address that was asked for, or else the Pages address of the repository that GitHub
 * Actions is building, if it is.
 * @param {Record<string, string | undefined>} environment
 * @param {string | null} [address] the one in the site's settings, which the environment overrules
 */
export function publicAddress({ HUNCH_PUBLIC_URL, GITHUB_REPOSITORY }, address) {
  const asked = HUNCH_PUBLIC_URL || address;
  if (asked) return asked;
  if (!GITHUB_REPOSITORY) return undefined;
  const [owner, name] = GITHUB_REPOSITORY.split("/");
  const host = `${owner.toLowerCase()}.github.io`;
  // A repository that is named after the host is served at its root.
  return name.toLowerCase() === host ? `https://${host}/` : `https://${host}/${name}/`;
}
