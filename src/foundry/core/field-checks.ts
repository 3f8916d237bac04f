import { problemWith, readFields, type Fields, type Values } from "../../engine/index.ts";
import { declined } from "./notices.ts";

/** Declines the first value that has no field, or does not fit it. */
export function requireValidValues(fields: Fields, values: Values): void {
  const [bad] = readFields(fields, values).problems;
  if (bad) throw declined("badValue", { problem: problemWith(bad.field, bad.problem) });
}
