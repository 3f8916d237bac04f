/** Takes in other modules' rulesets and sheet adapters. */
import * as v from "valibot";
import { FAMILIES, isRecord, NUMBER_TRAITS, rulesets, STATUSES, type Traits } from "../engine/index.ts";
import { callThirdParty, ThirdPartyError, type FaultSource } from "../foundry/core/third-party.ts";
import type { Adapter } from "../sheets/adapter.ts";
import { addAdapter } from "../sheets/adapters.ts";
import { argument, checked } from "./checks.ts";
import type { AdapterRegistration, RulesetRegistration } from "./types.ts";

const RulesetSchema = v.strictObject({
  id: v.pipe(
    v.string(),
    v.regex(/^[a-z][a-z\d-]{0,49}$/, "Use up to 50 small letters, digits and hyphens, a letter first."),
    v.check((id) => !rulesets.ids.includes(id), "It is already registered."),
  ),
  strings: v.optional(v.looseObject({})),
  build: v.function(),
});

const AdapterSchema = v.strictObject({
  systems: v.pipe(v.array(v.string()), v.nonEmpty()),
  family: v.nullish(v.picklist(FAMILIES)),
  traits: v.function(),
  damage: v.optional(v.function()),
  pools: v.optional(v.record(v.string(), v.nullable(v.string()))),
  statuses: v.optional(v.record(v.picklist(STATUSES), v.string())),
});

/** Only the promised traits get through. Those that a GM can override are checked as they are resolved. */
const TraitsSchema = v.pipe(
  v.unknown(),
  v.check((result) => !(result instanceof Promise), "It must not be a promise."),
  v.object({
    ...v.entriesFromList([...Object.keys(NUMBER_TRAITS), "size"], v.optional(v.unknown())),
    hp: v.nullish(v.pipe(v.number(), v.finite())),
    weapon: v.nullish(v.looseObject({ name: v.string(), damage: v.nullable(v.string()) })),
  }),
);

const strings = new Map<string, object>();

/** Leaves out what a language file gives, in the user's language or in the English that Foundry falls back on. */
function untranslated(own: object, path: string): object {
  return Object.fromEntries(
    Object.entries(own)
      .filter(([key]) => !game.i18n.has(`${path}.${key}`))
      .map(([key, value]) => [key, isRecord(value) ? untranslated(value, `${path}.${key}`) : value]),
  );
}

/** Loading a language replaces all translations, so this is done again after it. */
export function addRulesetStrings(): void {
  for (const [id, own] of strings) {
    // Every list of rulesets shows a name and a summary, so they must be there.
    const lacking = untranslated({ name: id, summary: "", ...own }, `CLINCH.rulesets.${id}`);
    const added = { CLINCH: { rulesets: { [id]: lacking } } };
    foundry.utils.mergeObject(game.i18n.translations, added, { overwrite: false });
  }
}

export function registerRuleset(registration: RulesetRegistration): void {
  const { id, strings: own = {} } = argument("registerRuleset", "registration", RulesetSchema, registration);
  rulesets.add({
    id,
    load: () => import("./guards/ruleset.ts").then(({ build }) => build(registration)),
  });
  strings.set(id, own);
  addRulesetStrings();
}

export function registerAdapter(registration: AdapterRegistration): void {
  const { systems, family, pools, statuses } = argument(
    "registerAdapter",
    "registration",
    AdapterSchema,
    registration,
  );
  const source = (part: string): FaultSource => ({ kind: "adapter", name: systems.join(", "), part });
  const traits: Adapter["traits"] = (sheet) =>
    callThirdParty(
      source("traits"),
      () => checked(TraitsSchema, registration.traits(sheet), "result") as Partial<Traits>,
      () => ({}),
    );
  const damage: Adapter["damage"] = async (sheet, amount, _host, _token, _isLethal, parts = []) => {
    try {
      await registration.damage?.(
        sheet,
        amount,
        parts.map((part) => ({ amount: part.amount, type: part.type })),
      );
    } catch (cause) {
      throw new ThirdPartyError(source("damage"), cause);
    }
  };
  addAdapter(systems, family ?? null, {
    pools,
    statuses,
    traits,
    ...(registration.damage && { damage }),
  });
}
