import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  {
    // Functions that are passed to `page.evaluate` run in the browser.
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
    rules: { eqeqeq: "error", "prefer-const": "error" },
  },
];
