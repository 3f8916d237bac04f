/** Reads what stands between the brackets of `@Clinch[...]`. */
import type { Fields, Value, Values } from "../engine/index.ts";
import { declined } from "../foundry/notices.ts";

export const SET_HOLD = "set-hold";
const MAX_LINK_LENGTH = 300;

export interface Link {
  /** A move's id, or `set-hold`. */
  readonly action: string;
  /** As written. A name with no value has `true`. */
  readonly terms: Readonly<Record<string, string>>;
}

export function parseLink(source: string): Link {
  if (source.length > MAX_LINK_LENGTH) throw declined("linkTooLong", { max: MAX_LINK_LENGTH });
  const [action = "", ...words] = source.match(/(?:[^\s"]|"[^"]*"?)+/g) ?? [];
  if (!/^[\w-]+$/.test(action)) throw declined("linkEmpty");
  const terms = new Map<string, string>();
  for (const word of words) {
    const [, name, quoted, bare] = /^([\w-]+)(?:=(?:"([^"]*)"|([^"=]+)))?$/.exec(word) ?? [];
    if (!name || terms.has(name)) throw declined("linkWord", { word });
    terms.set(name, quoted ?? bare ?? "true");
  }
  return { action, terms: Object.fromEntries(terms) };
}

/** Reads each term as its field's type. One that is not of that type stays text, for the field to refuse. */
export function valuesOf({ terms }: Link, fields: Fields): Values {
  const valueOf = (name: string, written: string): Value => {
    const type = fields[name]?.type;
    if (type === "switch" && (written === "true" || written === "false")) return written === "true";
    return type === "number" && /^[+-]?\d+(\.\d+)?$/.test(written) ? Number(written) : written;
  };
  return Object.fromEntries(Object.entries(terms).map(([name, written]) => [name, valueOf(name, written)]));
}
