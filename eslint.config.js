import js from "@eslint/js";
import globals from "globals";

const markupSinks = ["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({
  property,
  message: "Names and answers must stay text. Build nodes with dom.js.",
}));

export default [
  { ignores: ["build/"] },
  js.configs.recommended,
  {
    rules: {
      complexity: ["error", 25],
      curly: "error",
      eqeqeq: "error",
      "max-lines-per-function": ["error", 80],
      "no-else-return": "error",
      "no-eval": "error",
      "no-restricted-properties": ["error", ...markupSinks],
      "no-var": "error",
      "prefer-const": "error",
    },
  },
  // Safari 14 reads ES2021, and schools keep their tablets for a long time.
  { files: ["ui/web/*.js"], languageOptions: { ecmaVersion: 2021, globals: globals.browser } },
  { files: ["tests/web/*.js"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
