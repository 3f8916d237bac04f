import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import globals from "globals";
import tseslint from "typescript-eslint";

const FOUNDRY_GLOBALS = [
  ...["game", "canvas", "ui", "foundry", "Hooks", "CONFIG", "CONST", "Roll", "fromUuid", "fromUuidSync"],
  ...["Actor", "ActiveEffect", "ChatMessage", "Scene", "TokenDocument", "User"],
];

export default defineConfig(
  { ignores: ["dist", "release", ".cache", "test-results"] },
  js.configs.recommended,
  tseslint.configs.recommended,
  { languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  {
    files: ["src/**/*.ts", "scripts/**/*.ts"],
    extends: [tseslint.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
      // The Foundry types describe every stored document as a mapped type, which this rule takes for a fake.
      "@typescript-eslint/no-unsafe-class-instance-assignment": "off",
      "@typescript-eslint/restrict-template-expressions": ["error", { allowNumber: true }],
      "@typescript-eslint/no-confusing-void-expression": ["error", { ignoreArrowShorthand: true }],
    },
  },
  {
    files: ["src/engine/**", "src/rulesets/**"],
    rules: {
      "no-restricted-globals": ["error", ...FOUNDRY_GLOBALS, "window", "document", "globalThis", "Date"],
      "no-restricted-properties": ["error", { object: "Math", property: "random" }],
    },
  },
);
