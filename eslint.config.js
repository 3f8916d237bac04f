import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import globals from "globals";
import tseslint from "typescript-eslint";

const FOUNDRY_GLOBALS = [
  ...["game", "canvas", "ui", "foundry", "Hooks", "CONFIG", "CONST", "Roll", "fromUuid", "fromUuidSync"],
  ...["Actor", "ActiveEffect", "ChatMessage", "Scene", "TokenDocument", "User"],
];

function layer(files, forbidden, message) {
  return {
    files,
    rules: { "no-restricted-imports": ["error", { patterns: [{ regex: forbidden, message }] }] },
  };
}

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
  layer(["src/engine/*.ts"], "^\\.\\./", "The engine imports nothing of ours."),
  layer(["src/engine/*/**"], "^\\.\\./\\.\\./", "The engine imports nothing of ours."),
  layer(
    ["src/rulesets/*/**"],
    "^\\.\\./(?!\\.\\./engine/index\\.ts$)",
    "A ruleset imports engine/index.ts only.",
  ),
  layer(["src/sheets/**"], "\\.\\./(rulesets|foundry|ui|api|main)", "Sheets import the engine only."),
  layer(
    ["src/foundry/**"],
    "\\.\\./(rulesets|ui|api|main)",
    "This layer imports the engine and sheets only.",
  ),
  layer(["src/ui/**"], "\\.\\./(rulesets|api|main)", "The interface names no ruleset."),
  layer(["src/api/**"], "\\.\\./(rulesets|main)", "The API names no ruleset."),
  layer(["test/harness/**"], "/src/", "The stand-in must not share code with what it tests."),
  {
    files: ["src/engine/**", "src/rulesets/**"],
    rules: {
      "no-restricted-globals": ["error", ...FOUNDRY_GLOBALS, "window", "document", "globalThis", "Date"],
      "no-restricted-properties": ["error", { object: "Math", property: "random" }],
    },
  },
);
