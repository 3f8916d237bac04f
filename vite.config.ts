import { defineConfig } from "vitest/config";
import { moveIcons } from "./scripts/release/move-icons.ts";

export default defineConfig({
  publicDir: false,
  plugins: [moveIcons()],
  build: {
    target: "es2023",
    sourcemap: true,
    license: { fileName: "licenses.md" },
    lib: { entry: "src/main.ts", formats: ["es"], fileName: "clinch" },
    rolldownOptions: {
      output: { minify: true, codeSplitting: { groups: [{ name: "core", tags: ["$initial"] }] } },
      // Only the entry runs for its effects. Without this an index file would pull all that it lists into start-up.
      treeshake: { moduleSideEffects: (id) => id.endsWith("main.ts") },
    },
  },
  test: {
    projects: [
      { test: { name: "unit", include: ["test/unit/**/*.test.ts"], testTimeout: 120_000 } },
      {
        test: {
          name: "browser",
          include: ["test/browser/**/*.test.ts"],
          globalSetup: "test/harness/driver/global-setup.ts",
          sequence: { groupOrder: 1 },
          // A licensed server has one world for all the tests.
          maxWorkers: process.env.FOUNDRY_URL ? 1 : 3,
          testTimeout: 180_000,
          hookTimeout: 90_000,
          expect: { poll: { timeout: 15_000, interval: 40 } },
        },
      },
    ],
  },
});
