import * as v from "valibot";
import { FORMAT, PLAY_FORMAT, text, type Text } from "../../engine/index.ts";
import { rawFlag } from "./module.ts";

export type Stored<T> = { readonly data: T } | { readonly data: null; readonly problem: Text };

/**
 * The `format` of a scene's state or a card. Format 2 only adds optional fields and new values of lists, so format 1
 * migrates by taking the new number. The record is stored so at its next write.
 */
export const PlayFormatSchema = v.pipe(
  v.picklist([1, PLAY_FORMAT]),
  v.transform((): typeof PLAY_FORMAT => PLAY_FORMAT),
);

interface Flagged {
  readonly flags: object;
}

const parsed = new WeakMap<Flagged, Map<string, { raw: unknown; stored: Stored<unknown> }>>();

/** Call after each update of a document, since Foundry may have changed a flag's object in place. */
export function forgetFlags(document: Flagged): void {
  parsed.delete(document);
}

/** One of Clinch's flags. A flag that cannot be read is reported and never repaired, so nothing is lost. */
export class StoredFlag<Schema extends v.GenericSchema> {
  constructor(
    readonly key: string,
    readonly schema: Schema,
    readonly newestFormat: number = FORMAT,
  ) {}

  /** Undefined if the document has no such flag. */
  read(document: Flagged): Stored<v.InferOutput<Schema>> | undefined {
    const raw = rawFlag(document, this.key);
    if (raw === undefined) return undefined;
    const flags = parsed.get(document) ?? new Map<string, { raw: unknown; stored: Stored<unknown> }>();
    if (flags.get(this.key)?.raw !== raw)
      parsed.set(document, flags.set(this.key, { raw, stored: this.#parse(raw) }));
    return flags.get(this.key)?.stored;
  }

  #parse(raw: unknown): Stored<v.InferOutput<Schema>> {
    const result = v.safeParse(this.schema, raw);
    if (result.success) return { data: result.output };
    const isNewer = v.is(v.object({ format: v.pipe(v.number(), v.minValue(this.newestFormat + 1)) }), raw);
    return { data: null, problem: text(isNewer ? "notices.newerData" : "notices.damagedData") };
  }
}
