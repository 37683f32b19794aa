import js from "@eslint/js";
import globals from "globals";

const markupSinks = ["innerHTML", "outerHTML", "insertAdjacentHTML"];

export default [
  { ignores: ["**/target/", "dist/", "test-results/"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
  {
    files: ["www/**/*.js"],
    languageOptions: { globals: globals.browser },
    rules: {
      "no-restricted-properties": [
        "error",
        ...markupSinks.map((property) => ({ property, message: "Use textContent." })),
      ],
    },
  },
  {
    files: ["www/scripts/service-worker/*.js"],
    languageOptions: { globals: { RELEASE: "readonly" } },
  },
  { files: ["www/scripts/mend.js"], languageOptions: { globals: { HOST_APP: "readonly" } } },
  {
    files: ["www/scripts/check-browser.js"],
    languageOptions: { ecmaVersion: 5, sourceType: "script" },
    rules: { "no-var": "off" },
  },
  {
    // Tests run in Node, and hand functions to the page.
    files: ["*.js", "assets/**/*.js", "tests/**/*.js"],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
];
