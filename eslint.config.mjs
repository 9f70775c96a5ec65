import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["build/", "tests/programs/"] },
  js.configs.recommended,
  { files: ["**/*.mjs"], languageOptions: { globals: globals.node } },
  { files: ["tests/e2e/page.test.mjs"], languageOptions: { globals: globals.browser } },
  { files: ["src/**/*.js"], languageOptions: { sourceType: "script", globals: globals.browser } },
];
