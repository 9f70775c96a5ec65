import js from "@eslint/js";
import globals from "globals";
import typescript from "typescript-eslint";

export default [
  { ignores: ["build/", "**/node_modules/", "tests/programs/"] },
  js.configs.recommended,
  ...typescript.configs.recommended.map((each) => ({ ...each, files: ["**/*.ts"] })),
  { files: ["**/*.mjs", "**/*.cjs"], languageOptions: { globals: globals.node } },
  {
    files: ["tests/e2e/page*.mjs", "tests/web/*.mjs"],
    languageOptions: { globals: globals.browser },
  },
];
