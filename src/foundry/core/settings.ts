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
} from "../../engine/index.ts";
import { familyOf } from "../../sheets/adapters.ts";
import { host } from "./game-system.ts";
import { MODULE_ID } from "./module.ts";

interface Listed {
  readonly name: string;
  readonly hint: string;
  readonly scope: "world";
  readonly config: true;
  readonly onChange: (value: unknown) => void;
}

/** The parts that every setting in Foundry's settings window has. */
function listed(key: string, onChange: () => void): Listed {
  return {
    name: `CLINCH.settings.${key}.name`,
    hint: `CLINCH.settings.${key}.hint`,
    scope: "world",
    config: true,
    onChange(value) {
      showInOpenSettings(key, value);
      onChange();
    },
  };
}

function choices(key: string, ids: string[]): Record<string, string> {
  return Object.fromEntries(ids.map((id) => [id, `CLINCH.settings.${key}.${id}`]));
}

function defaultRulesetId(): string {
  return rulesets.defaultFor(familyOf(game.system.id, host));
}

const NOT_INSTALLED = "CLINCH.form.notInstalled";

/** Foundry's settings window saves every field, so a field that was left stale would undo the change. */
function showInOpenSettings(key: string, value: unknown): void {
  const fields = document.querySelectorAll<HTMLInputElement | HTMLSelectElement>(
    `[name="${MODULE_ID}.${key}"]`,
  );
  for (const field of fields) {
    const id = String(value);
    if (!("options" in field)) field.checked = value === true;
    else if ([...field.options].some((option) => option.value === id)) field.value = id;
    else field.add(new Option(game.i18n.localize(rulesetLabel(id)), id, true, true));
  }
}

function rulesetLabel(id: string): string {
  return rulesets.ids.includes(id) ? `CLINCH.rulesets.${id}.name` : NOT_INSTALLED;
}

/** Also lists the chosen ruleset if it is not installed, or saving the settings would replace it with the first. */
function registerRulesetChoice(onChange: () => void): void {
  const register = (ids: readonly string[]): void =>
    game.settings.register(MODULE_ID, "ruleset", {
      ...listed("ruleset", () => {
        registerRulesetChoice(onChange);
        onChange();
      }),
      type: String,
      choices: Object.fromEntries(ids.map((id) => [id, rulesetLabel(id)])),
      default: defaultRulesetId(),
    });
  register(rulesets.ids);
  const chosen = game.settings.get(MODULE_ID, "ruleset");
  if (!rulesets.ids.includes(chosen)) register([...rulesets.ids, chosen]);
}

export function registerSettings(onChange: () => void): void {
  const unlisted = { scope: "world", config: false, onChange } as const;
  registerRulesetChoice(onChange);
  game.settings.register(MODULE_ID, "options", { ...unlisted, type: Object, default: {} });
  game.settings.register(MODULE_ID, "mapping", { ...unlisted, type: Object, default: {} });
  game.settings.register(MODULE_ID, "playersEditStats", {
    ...listed("playersEditStats", onChange),
    type: Boolean,
    default: true,
  });
  game.settings.register(MODULE_ID, "damage", {
    ...listed("damage", onChange),
    type: String,
    choices: choices("damage", ["atOnce", "onClick"]),
    default: "atOnce",
  });
  game.settings.register(MODULE_ID, "names", {
    ...listed("names", onChange),
    type: String,
    choices: choices("names", ["nameplate", "always"]),
    default: "nameplate",
  });
  game.settings.register(MODULE_ID, "gmAutoRoll", {
    ...listed("gmAutoRoll", onChange),
    type: Boolean,
    default: true,
  });
  game.settings.register(MODULE_ID, "autoRoll", {
    ...listed("autoRoll", onChange),
    scope: "user",
    type: Boolean,
    default: false,
  });
  game.settings.register(MODULE_ID, "odds", {
    ...listed("odds", onChange),
    type: String,
    choices: choices("odds", ["percent", "words", "none"]),
    default: "words",
  });
  game.settings.register(MODULE_ID, "grabOnHit", {
    ...listed("grabOnHit", onChange),
    type: String,
    choices: choices("grabOnHit", ["button", "automatic", "off"]),
    default: "button",
  });
  for (const key of ["sheetGrapple", "attackEdges"] as const)
    game.settings.register(MODULE_ID, key, { ...listed(key, onChange), type: Boolean, default: true });
  game.settings.register(MODULE_ID, "remembered", {
    scope: "user",
    config: false,
    type: Object,
    default: {},
  });
  const notYet = { config: false, type: Boolean, default: false } as const;
  game.settings.register(MODULE_ID, "welcomed", { ...notYet, scope: "world" });
  game.settings.register(MODULE_ID, "playerWelcomed", { ...notYet, scope: "user" });
}

/** The ruleset for new holds. If the chosen one is no longer installed, the world's default stands in. */
export function activeRulesetId(): string {
  const chosen = game.settings.get(MODULE_ID, "ruleset");
  return rulesets.ids.includes(chosen) ? chosen : defaultRulesetId();
}

/** Says that the chosen ruleset is not installed on this client. Null if it is. */
export function missingRulesetNotice(): Text | null {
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
