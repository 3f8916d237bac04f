import { defineConfig } from "vitest/config";

export default defineConfig({
  publicDir: false,
  build: {
    target: "es2023",
    sourcemap: true,
    lib: { entry: "src/main.ts", formats: ["es"], fileName: "clinch" },
    rolldownOptions: { output: { minify: true } },
  },
  test: {
    projects: [
      { test: { name: "unit", include: ["test/unit/**/*.test.ts"], testTimeout: 30_000 } },
      {
        test: {
          name: "browser",
          include: ["test/browser/**/*.test.ts"],
          globalSetup: "test/harness/driver/global-setup.ts",
          maxWorkers: 2,
          testTimeout: 90_000,
          hookTimeout: 90_000,
          expect: { poll: { timeout: 15_000, interval: 40 } },
        },
      },
    ],
  },
});
