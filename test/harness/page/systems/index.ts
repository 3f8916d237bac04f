import { getPath, setPath } from "../../common/merge.ts";
import { dnd5e } from "./dnd5e.ts";
import { ose } from "./ose.ts";

const BLANK = { settings: {}, hitPoints: null, derive() {}, statusEffects: null, actorMethods: {} };

/** Any other id is a system with no rules of its own. */
export function systemFor(id: string) {
  return { ...BLANK, ...{ ose, dnd5e }[id] };
}

/** Either version's changes as `[key, kind, value]`. Files from compendiums may have the older form. */
function changesOf(effect) {
  const kinds = { 1: "multiply", 2: "add", 5: "override" };
  return (effect.system?.changes ?? effect.changes ?? []).map(({ key, mode, type, value }) => [
    key,
    type ?? kinds[mode],
    value,
  ]);
}

function applyChanges(data, effects) {
  for (const [key, kind, value] of effects.filter(({ disabled }) => !disabled).flatMap(changesOf)) {
    const [present, amount] = [Number(getPath(data, key) || 0), Number(value)];
    setPath(data, key, { add: present + amount, multiply: present * amount, override: amount }[kind]);
  }
}

/** Effects are applied to a copy of the stored data, and then the game system derives the rest. */
export function prepareActor(system: string, stored, setting) {
  const data = structuredClone(stored);
  const transferred = data.items.flatMap((item) => item.effects.filter(({ transfer }) => transfer));
  applyChanges(data, [...transferred, ...data.effects]);
  data.statuses = new Set(data.effects.flatMap((effect) => (effect.disabled ? [] : effect.statuses)));
  systemFor(system).derive(data, setting);
  return data;
}
