import { spawn } from "node:child_process";
import { once } from "node:events";
import { expect, onTestFinished } from "vitest";

export const CLI = ["--import", "tsx", "test/harness/cli.ts"];

/** Serves the practice table as `npm start` does, until the test ends. Gives its address and what it printed. */
export async function serveTable(...args: string[]): Promise<{ url: string; output: string }> {
  const server = spawn(process.execPath, [...CLI, "--port", "0", ...args]);
  onTestFinished(() => server.kill() && once(server, "exit"));
  let output = "";
  for (const stream of [server.stdout, server.stderr]) stream.on("data", (chunk) => (output += chunk));
  await expect.poll(() => output, { timeout: 60_000 }).toMatch(/http:\/\/127\.0\.0\.1:\d+\s/);
  return { url: /http:\S+/.exec(output)[0], output };
}
