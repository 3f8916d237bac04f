import {
  filledOptions,
  isRecord,
  optionFields,
  readFields,
  rulesets,
  text,
  type FieldProblem,
  type Ruleset,
  type Text,
  type Values,
} from "../engine/index.ts";
import { adapter, host } from "./game-system.ts";
import { MODULE_ID } from "./module.ts";

function labels(key: string): { name: string; hint: string } {
  return { name: `CLINCH.settings.${key}.name`, hint: `CLINCH.settings.${key}.hint` };
}

function choices(key: string, ids: string[]): Record<string, string> {
  return Object.fromEntries(ids.map((id) => [id, `CLINCH.settings.${key}.${id}`]));
}

function defaultRulesetId(): string {
  return rulesets.defaultFor(adapter().edition?.(host) ?? adapter().family);
}

export function registerSettings(onChange: () => void): void {
  const world = { scope: "world", config: true, onChange } as const;
  game.settings.register(MODULE_ID, "ruleset", {
    ...world,
    ...labels("ruleset"),
    type: String,
    choices: Object.fromEntries(rulesets.ids.map((id) => [id, `CLINCH.rulesets.${id}.name`])),
    default: defaultRulesetId(),
  });
  game.settings.register(MODULE_ID, "options", { ...world, config: false, type: Object, default: {} });
  game.settings.register(MODULE_ID, "mapping", { ...world, config: false, type: Object, default: {} });
  game.settings.register(MODULE_ID, "playersEditStats", {
    ...world,
    ...labels("playersEditStats"),
    type: Boolean,
    default: true,
  });
  game.settings.register(MODULE_ID, "damage", {
    ...world,
    ...labels("damage"),
    type: String,
    choices: choices("damage", ["atOnce", "onClick"]),
    default: "atOnce",
  });
  game.settings.register(MODULE_ID, "names", {
    ...world,
    ...labels("names"),
    type: String,
    choices: choices("names", ["nameplate", "always"]),
    default: "nameplate",
  });
  game.settings.register(MODULE_ID, "gmAutoRoll", {
    ...world,
    ...labels("gmAutoRoll"),
    type: Boolean,
    default: true,
  });
  game.settings.register(MODULE_ID, "autoRoll", {
    ...world,
    ...labels("autoRoll"),
    scope: "user",
    type: Boolean,
    default: false,
  });
  game.settings.register(MODULE_ID, "odds", {
    ...world,
    ...labels("odds"),
    type: String,
    choices: choices("odds", ["percent", "words", "none"]),
    default: "words",
  });
  game.settings.register(MODULE_ID, "remembered", {
    scope: "user",
    config: false,
    type: Object,
    default: {},
  });
  game.settings.register(MODULE_ID, "welcomed", {
    scope: "world",
    config: false,
    type: Boolean,
    default: false,
  });
}

/** The ruleset for new holds. If the chosen one is no longer installed, the world's default stands in. */
export function activeRulesetId(): string {
  const chosen = game.settings.get(MODULE_ID, "ruleset");
  return rulesets.ids.includes(chosen) ? chosen : defaultRulesetId();
}

/** Says that the chosen ruleset is not installed on this client. Null if it is. */
export function standInNote(): Text | null {
  const id = game.settings.get(MODULE_ID, "ruleset");
  return id === activeRulesetId() ? null : text("notices.standIn", { id });
}

/** Null where what is stored is not a set of options at all. */
function storedFor(ruleset: Ruleset): Record<string, unknown> | null {
  const all: unknown = game.settings.get(MODULE_ID, "options");
  if (!isRecord(all)) return null;
  const own = Object.hasOwn(all, ruleset.id) ? all[ruleset.id] : {};
  return isRecord(own) ? own : null;
}

const lastRead = new WeakMap<Ruleset, { source: string; options: Readonly<Values> }>();

/** Every draw asks for these, so they are checked only when what is stored has changed. */
export function optionsOf(ruleset: Ruleset): Readonly<Values> {
  const stored = storedFor(ruleset) ?? {};
  const source = JSON.stringify(stored);
  const last = lastRead.get(ruleset);
  if (last?.source === source) return last.options;
  const options = Object.freeze(filledOptions(ruleset, stored));
  lastRead.set(ruleset, { source, options });
  return options;
}

/** The stored values that do not fit their options, or null if none of the ruleset's can be read. */
export function damagedOptions(ruleset: Ruleset): FieldProblem[] | null {
  const [stored, fields] = [storedFor(ruleset), optionFields(ruleset)];
  return stored && readFields(fields, stored).problems.filter(({ field }) => Object.hasOwn(fields, field));
}

/** Stores new values for some options. All else stays as it is, even what is damaged or not installed. */
export async function storeOptions(edits: ReadonlyMap<Ruleset, Values>): Promise<void> {
  const before: unknown = game.settings.get(MODULE_ID, "options");
  const all = isRecord(before) ? { ...before } : {};
  for (const [ruleset, values] of edits) {
    const fields = optionFields(ruleset);
    const kept = Object.entries({ ...storedFor(ruleset), ...values }).filter(
      ([id, value]) => value !== fields[id]?.default,
    );
    if (kept.length > 0) all[ruleset.id] = Object.fromEntries(kept);
    else Reflect.deleteProperty(all, ruleset.id);
  }
  await game.settings.set(MODULE_ID, "options", all);
}

/** Foundry has no call that deletes a setting, so what the GM has built up in one is emptied. */
export async function resetSettings(): Promise<void> {
  await game.settings.set(MODULE_ID, "options", {});
  await game.settings.set(MODULE_ID, "mapping", {});
}
