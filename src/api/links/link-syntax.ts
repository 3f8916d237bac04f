/** Reads what stands between the brackets of `@Clinch[...]`. */
import { findMove, type Fields, type Ruleset, type Value, type Values } from "../../engine/index.ts";
import { requireValidValues } from "../../foundry/core/field-checks.ts";
import { declined } from "../../foundry/core/notices.ts";
import { MAX_ESCAPE_DC, MAX_HOLD_FEET } from "../../foundry/scene/hold-terms.ts";
import { moveCalled, requireMove, requireStage } from "../ruleset-lookup.ts";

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

const HOLD_FIELDS: Fields = {
  stage: { type: "text", default: "" },
  length: { type: "number", default: 0, min: 0, max: MAX_HOLD_FEET },
  escapeDc: { type: "number", default: 1, min: 1, max: MAX_ESCAPE_DC },
};

/** The switches of the link's move, or the terms of its hold. One that the ruleset lacks is declined. */
export function termsUnder(ruleset: Ruleset, link: Link): Values {
  const isHold = link.action === SET_HOLD;
  const move = moveCalled(ruleset, link.action);
  const values = valuesOf(link, isHold ? HOLD_FIELDS : (findMove(ruleset, move)?.switches ?? {}));
  if (isHold) {
    requireValidValues(HOLD_FIELDS, values);
    requireStage(ruleset, link.terms.stage);
  } else requireMove(ruleset, move, values);
  return values;
}
