export type { Adapter, Host, Sheet, SheetItem } from "./adapter.ts";
export * from "./adapters.ts";
export * from "./mapping/formula.ts";
export * from "./mapping/mapping.ts";
export * from "./mapping/paths.ts";
export { numberAt } from "./reading.ts";
export * from "./resolve.ts";
export { readTyped } from "./typed.ts";
export * from "./mapping/file.ts";
