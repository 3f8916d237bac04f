import { getPath, setPath } from "../../common/merge.ts";
import { dnd5e } from "./dnd5e.ts";
import { exaltedthird } from "./exalted.ts";
import { fantasticDepths } from "./fantastic-depths.ts";
import { ose } from "./ose.ts";
import { OTHERS } from "./others.ts";
import { pf1 } from "./pathfinder.ts";
import { pf2e } from "./pathfinder2.ts";

const BLANK = {
  settings: {},
  sheets: "V1",
  hitPoints: null,
  deriveBase() {},
  derive() {},
  picksTurns: false,
  onTurnStart() {},
  onNextRound() {},
  onEndRound() {},
  rollInitiative(combat) {
    const unrolled = combat.combatants.filter(({ initiative }) => initiative === null);
    return combat.rollFor("Combatant", unrolled, "1d20");
  },
  statusEffects: null,
  allowsEffect: () => true,
  actorFields: [],
  actorMethods: {},
  game: {},
};

/** Any other id is a system with no rules of its own. */
export function systemFor(id: string) {
  return {
    ...BLANK,
    ...{
      ose,
      "ose-dev": ose,
      dnd5e,
      "fantastic-depths": fantasticDepths,
      pf1,
      pf2e,
      exaltedthird,
      ...OTHERS,
    }[id],
  };
}

/** Either version's changes as `[key, kind, value]`. Files from compendiums may have the older form. */
function changesOf(effect) {
  const kinds = { 1: "multiply", 2: "add", 3: "downgrade", 4: "upgrade", 5: "override" };
  return (effect.system?.changes ?? effect.changes ?? []).map(({ key, mode, type, value }) => [
    key,
    type ?? kinds[mode],
    value,
  ]);
}

function applyChanges(data, effects) {
  for (const [key, kind, value] of effects.filter(({ disabled }) => !disabled).flatMap(changesOf)) {
    if (kind === "add" && Array.isArray(getPath(data, key))) {
      getPath(data, key).push(value);
      continue;
    }
    // A formula field joins its effects as text.
    if (kind === "add" && key.includes(".bonuses.") && [getPath(data, key) || 0, value].some(isNaN)) {
      setPath(data, key, [getPath(data, key), value].filter(Boolean).join(" + "));
      continue;
    }
    if (key.startsWith("flags.")) setPath(data, key, value !== "false" && value !== "0");
    const [present, amount] = [Number(getPath(data, key) || 0), Number(value)];
    const results = {
      add: present + amount,
      multiply: present * amount,
      downgrade: Math.min(present, amount),
      upgrade: Math.max(present, amount),
      override: Number.isNaN(amount) ? value : amount,
    };
    if (key.startsWith("system.")) setPath(data, key, results[kind]);
  }
}

/** Effects are applied to a copy of the stored data, and then the game system derives the rest. */
export function prepareActor(
  system: string,
  stored,
  setting = (key: string) => systemFor(system).settings[key],
) {
  const data = structuredClone({ effects: [], ...stored });
  const transferred = data.items.flatMap((item) =>
    item.effects.filter(({ transfer, type }) => transfer && type !== "enchantment"),
  );
  systemFor(system).deriveBase(data);
  applyChanges(data, [...transferred, ...data.effects]);
  data.statuses = new Set(data.effects.flatMap((effect) => (effect.disabled ? [] : effect.statuses)));
  systemFor(system).derive(data, setting);
  return data;
}
