import { readFileSync } from "node:fs";

export const API_PAGE = readFileSync(new URL("../../docs/api.md", import.meta.url), "utf8");

/** The page's scripts, each by the heading above it. */
export const EXAMPLES: Record<string, string> = Object.fromEntries(
  [...API_PAGE.matchAll(/^### (.+)\n\n```js\n([^]*?)^```/gm)].map(([, heading, code]) => [heading, code]),
);

export const EXAMPLE_LINKS = API_PAGE.match(/^@Clinch\[.*$/gm);
