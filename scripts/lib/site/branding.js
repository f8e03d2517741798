// Puts the site's name, colours and default language into the page and the manifest.

/** @typedef {import("./prepared.js").Prepared} Prepared */

/** The colours of the page when a site names none, in the light theme and the dark. */
const PAPER = ["#faf5ec", "#171a21"];
/** The stylesheet's names for each colour that a site can set. */
const TOKENS = { main: ["teal"], accent: ["orange", "orange-ink"], paper: ["paper"] };

/** @type {(text: string) => string} Returns some text as it is written in HTML. */
const escaped = (text) => text.replace(/[&<>"]/g, (symbol) => `&#${symbol.charCodeAt(0)};`);

/** @type {(prepared: Prepared) => Record<string, string>} Returns what the page is filled in with. */
function blanks({ site, languages }) {
  const language = languages[site.language].messages ? site.language : "en";
  const [light, dark] = site.colours.paper ?? PAPER;
  return { ...languages[language].messages, language, light, dark };
}

/**
 * Fills in each blank of the page, such as `{page-title}`.
 * @param {string} page
 * @param {Prepared} prepared
 */
export function filledIn(page, prepared) {
  const values = blanks(prepared);
  return page.replace(/\{([a-z-]+)\}/g, (blank, name) => escaped(values[name] ?? blank));
}

/**
 * Returns the manifest, with the site's name and colour.
 * @param {string} manifest
 * @param {Prepared} prepared
 */
export function namedManifest(manifest, prepared) {
  const [{ name }, values] = [prepared.site, blanks(prepared)];
  return JSON.stringify({
    name,
    short_name: name,
    description: values["page-description"],
    lang: values.language,
    background_color: values.light,
    theme_color: values.light,
    ...JSON.parse(manifest),
  });
}

/** @type {(prepared: Prepared) => string} Returns the styles of the site's own colours. */
export function colourStyles({ site }) {
  const [light, dark] = [0, 1].map((theme) =>
    Object.entries(TOKENS).flatMap(([name, tokens]) => {
      const colour = site.colours[/** @type {keyof TOKENS} */ (name)]?.[theme];
      return colour ? tokens.map((token) => `--${token}:${colour};`) : [];
    }),
  );
  if (!light.length) return "";
  const [day, night] = [light.join(""), dark.join("")];
  const bySystem = `@media (prefers-color-scheme:dark){:root:not([data-theme=light]){${night}}}`;
  return `:root{${day}}:root[data-theme=dark]{${night}}${bySystem}`;
}
