import { fileURLToPath } from "node:url";
import { build } from "vite";

const BUILT = new URL("../../.cache/bench/", import.meta.url);

/** The rules are timed as Vite builds them, since tsx adds a call to the making of every named function. */
export async function measureRules(): Promise<{
  oddsMs: number;
  paletteMs: number;
  slowestFights: { ruleset: string; perSecond: number };
}> {
  await build({
    configFile: false,
    publicDir: false,
    logLevel: "error",
    build: {
      target: "es2023",
      ssr: fileURLToPath(new URL("rule-timings.ts", import.meta.url)),
      outDir: fileURLToPath(BUILT),
      emptyOutDir: true,
    },
  });
  const { timeRules } = await import(new URL("rule-timings.js", BUILT).href);
  return timeRules();
}
