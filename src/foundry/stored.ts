import * as v from "valibot";
import { text, type Text } from "../engine/index.ts";
import { rawFlag } from "./module.ts";

export const FORMAT = 1;

export type Stored<T> = { readonly data: T } | { readonly data: null; readonly problem: Text };

interface Flagged {
  readonly flags: object;
}

/** One of Clinch's flags. What cannot be read is reported and never repaired, so nothing is lost. */
export class StoredFlag<Schema extends v.GenericSchema> {
  readonly #parsed = new WeakMap<Flagged, { raw: unknown; stored: Stored<v.InferOutput<Schema>> }>();

  constructor(
    readonly key: string,
    readonly schema: Schema,
  ) {}

  /** Undefined if the document has no such flag. */
  read(document: Flagged): Stored<v.InferOutput<Schema>> | undefined {
    const raw = rawFlag(document, this.key);
    if (raw === undefined) return undefined;
    const known = this.#parsed.get(document);
    if (known?.raw === raw) return known.stored;
    const stored = this.#parse(raw);
    this.#parsed.set(document, { raw, stored });
    return stored;
  }

  /** Call after each update, since Foundry may have changed the flag's object in place. */
  forget(document: Flagged): void {
    this.#parsed.delete(document);
  }

  #parse(raw: unknown): Stored<v.InferOutput<Schema>> {
    const result = v.safeParse(this.schema, raw);
    if (result.success) return { data: result.output };
    const isNewer = v.is(v.object({ format: v.pipe(v.number(), v.minValue(FORMAT + 1)) }), raw);
    return { data: null, problem: text(isNewer ? "notices.newerData" : "notices.damagedData") };
  }
}
