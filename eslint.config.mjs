import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["target/", "tests/programs/", ".tools/"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
  {
    // The page's files are joined into one script, so each names what it shares in `global` and `exported` comments.
    files: ["src/view/page/*.js"],
    languageOptions: { sourceType: "script", globals: globals.browser },
    rules: {
      "no-restricted-properties": [
        "error",
        ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({
          property,
          message: "File names and program output must stay text.",
        })),
      ],
    },
  },
  { files: ["src/languages/javascript/*.js"], languageOptions: { sourceType: "commonjs", globals: globals.node } },
  { files: ["**/*.mjs"], languageOptions: { globals: globals.node } },
  // Tests also hand functions to the browser.
  { files: ["tests/browser/*.mjs"], languageOptions: { globals: globals.browser } },
];
