/** Checks what other modules hand in, with errors that say which part is wrong. */
import * as v from "valibot";

function describe(issue: v.BaseIssue<unknown>, whole: string): string {
  const name = `"${v.getDotPath(issue) ?? whole}"`;
  if (issue.expected === "never") return `${name} is unknown.`;
  return issue.input === undefined ? `${name} is missing.` : `${name} is wrong. ${issue.message}`;
}

/** `whole` names the value itself, and `lead` goes before the complaint. */
export function checked<Schema extends v.GenericSchema>(
  schema: Schema,
  value: unknown,
  whole: string,
  lead = "",
): v.InferOutput<Schema> {
  const result = v.safeParse(schema, value, { abortEarly: true });
  if (!result.success) throw new TypeError(lead + describe(result.issues[0], whole));
  return result.output;
}

export function argument<Schema extends v.GenericSchema>(
  method: string,
  name: string,
  schema: Schema,
  value: unknown,
): v.InferOutput<Schema> {
  return checked(schema, value, name, `Clinch's ${method}: `);
}
