// The typeface. Its accented letters are files of their own, which English has no need of.

import { pageLanguage, patiently, wordsLanguage } from "./languages.js";
import { parsed } from "./parsed.js";

/** The characters in those files. */
const unicodeRange = "U+A1,U+AA-AB,U+BA-BB,U+BF-D6,U+D8-F6,U+F8-FF,U+152-153,U+178,U+201A,U+201E";

/** Settles once text can be drawn. Any that was laid out before its font was ready would move. */
export const drawable = parsed.then(() => {
  const plain = [...document.fonts];
  const accented = ["400", "600"].map((weight) => {
    const source = `url("${SITE.files[`accents-${weight}.woff2`]}")`;
    return new FontFace("Outfit", source, { weight, unicodeRange, display: "swap" });
  });
  for (const font of accented) document.fonts.add(font);
  const isEnglish = pageLanguage === "en" && wordsLanguage() === "en";
  const needed = isEnglish ? plain : [...plain, ...accented];
  return patiently(Promise.allSettled(needed.map((font) => font.load())));
});
