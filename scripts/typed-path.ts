import { resolve } from "node:path";

/** npm runs scripts from the project's root, and keeps the caller's folder in INIT_CWD. */
export function typedPath(path: string): string {
  return resolve(process.env.INIT_CWD ?? ".", path);
}
