// What a messenger shows for a link to the site.

export const PICTURE = "preview.png";

/**
 * Returns the tag that names the picture. Most messengers need its whole address.
 * @param {string | undefined} address the site's public address, if it is known
 */
export function pictureTag(address) {
  const picture = address ? new URL(PICTURE, address).href : PICTURE;
  return `<meta property="og:image" content="${picture.replaceAll("&", "&amp;")}">`;
}
