import js from "@eslint/js";
import globals from "globals";

const built = { SITE: "readonly", RELEASE: "readonly", wasm_bindgen: "readonly" };

export default [
  { ignores: ["dist", "target", "fuzz", "test-results"] },
  js.configs.recommended,
  { files: ["assets/**"], languageOptions: { globals: { ...globals.browser, ...built } } },
  {
    files: ["scripts/**", "tests/**", "*.js"],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
];
