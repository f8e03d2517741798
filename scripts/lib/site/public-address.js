// Where the links that are shared from the one-file edition point.

/**
 * Returns the address in `HUNCH_PUBLIC_URL`, with the `/` that ends a folder's, or says what is wrong.
 * @param {string} text
 */
function checked(text) {
  if (!/^https?:\/\/[^\s#?]+$/i.test(text) || !URL.canParse(text)) {
    throw new Error(`HUNCH_PUBLIC_URL must be like https://example.org/games/, not "${text}".`);
  }
  return /(\/|\.html)$/.test(text) ? text : `${text}/`;
}

/**
 * Returns the address that was asked for, or else the Pages address of the repository that GitHub
 * Actions is building, if it is.
 * @param {Record<string, string | undefined>} environment
 * @param {string | null} [address] the one in the site's settings, which the environment overrules
 */
export function publicAddress({ HUNCH_PUBLIC_URL, GITHUB_REPOSITORY }, address) {
  const asked = HUNCH_PUBLIC_URL?.trim();
  if (asked) return checked(asked);
  if (address) return address;
  if (!GITHUB_REPOSITORY) return undefined;
  const [owner, name] = GITHUB_REPOSITORY.split("/");
  const host = `${owner.toLowerCase()}.github.io`;
  // A repository that is named after the host is served at its root.
  return name.toLowerCase() === host ? `https://${host}/` : `https://${host}/${name}/`;
}
