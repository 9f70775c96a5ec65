import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["build/", "tests/programs/"] },
  js.configs.recommended,
  { files: ["**/*.mjs", "**/*.cjs"], languageOptions: { globals: globals.node } },
  {
    files: ["tests/e2e/page*.mjs", "tests/web/*.mjs"],
    languageOptions: { globals: globals.browser },
  },
  { files: ["src/**/*.js"], languageOptions: { globals: globals.browser } },
];
