import js from "@eslint/js";
import globals from "globals";

const built = {
  SITE: "readonly",
  RELEASE: "readonly",
  wasm_bindgen: "readonly",
  scorer: "readonly",
};

export default [
  { ignores: ["dist", "target", "fuzz", "test-results", "tests/data"] },
  js.configs.recommended,
  { files: ["assets/**"], languageOptions: { globals: { ...globals.browser, ...built } } },
  {
    files: ["scripts/**", "tests/**", "*.js"],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
  {
    files: ["tests/**"],
    rules: {
      "no-restricted-properties": [
        "error",
        { property: "waitForTimeout", message: "Wait for what the page shows, not for a time." },
      ],
    },
  },
];
