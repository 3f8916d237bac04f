import * as v from "valibot";
import { readFields, rulesets, type Ruleset, type Values } from "../engine/index.ts";
import { adapter, host } from "./game-system.ts";
import { MODULE_ID } from "./module.ts";

const AllOptions = v.fallback(v.record(v.string(), v.fallback(v.record(v.string(), v.unknown()), {})), {});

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

function storedOptions(): v.InferOutput<typeof AllOptions> {
  return v.parse(AllOptions, game.settings.get(MODULE_ID, "options"));
}

export function optionsOf(ruleset: Ruleset): Values {
  return readFields(ruleset.options, storedOptions()[ruleset.id] ?? {}).values;
}

export async function chooseRuleset(id: string, options: Values): Promise<void> {
  const stored = storedOptions();
  await game.settings.set(MODULE_ID, "options", { ...stored, [id]: { ...stored[id], ...options } });
  await game.settings.set(MODULE_ID, "ruleset", id);
}

/** Foundry has no call that deletes a setting, so what the GM has built up in one is emptied. */
export async function resetSettings(): Promise<void> {
  await game.settings.set(MODULE_ID, "options", {});
  await game.settings.set(MODULE_ID, "mapping", {});
}
