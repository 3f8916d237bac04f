/** Turns a stage's modifiers into an Active Effect, and keeps that effect out of Clinch's own rolls. */
import * as v from "valibot";
import type { StageModifiers, Status, Traits } from "../engine/index.ts";
import { adapter, rawFlag } from "./module.ts";
import type { EffectChange } from "./versions.ts";
import { signed, t } from "./words.ts";

const Applied = v.object({ ac: v.number(), attack: v.number() });

export interface ModifierPlan {
  readonly changes: EffectChange[];
  /** How far the changes move the traits. */
  readonly applied: v.InferOutput<typeof Applied>;
  readonly appliedText: string;
  /** What this sheet has no keys for. */
  readonly describedText: string;
}

function describe({ ac, attack, immobile }: StageModifiers): string {
  const parts = [
    ac ? t("effect.ac", { amount: signed(ac) }) : "",
    attack ? t("effect.attack", { amount: signed(attack) }) : "",
    immobile ? t("effect.immobile") : "",
  ];
  return parts.filter(Boolean).join(" ");
}

export function planModifiers(
  actor: Actor,
  wanted: Required<StageModifiers>,
  statuses: ReadonlySet<Status>,
): ModifierPlan {
  const builtIn = [...statuses].flatMap((status) => adapter().builtIn?.[status] ?? []);
  const beyondBuiltIn = (name: "ac" | "attack"): number =>
    Math.min(0, wanted[name] - Math.min(0, ...builtIn.map((each) => each[name] ?? 0)));
  const [ac, attack] = [beyondBuiltIn("ac"), beyondBuiltIn("attack")];
  const immobile = wanted.immobile && !builtIn.some((each) => each.immobile);

  const keys = adapter().effectKeys?.(actor) ?? {};
  const real = {
    ac: keys.ac ? ac : 0,
    attack: keys.attack ? attack : 0,
    immobile: immobile && Boolean(keys.speed),
  };
  const add = (name: "ac" | "attack"): EffectChange[] =>
    real[name]
      ? (keys[name] ?? []).map(([key, sign]) => ({ key, type: "add", value: String(sign * real[name]) }))
      : [];
  const stop = real.immobile
    ? (keys.speed ?? []).map((key): EffectChange => ({ key, type: "override", value: "0" }))
    : [];
  return {
    changes: [...add("ac"), ...add("attack"), ...stop],
    applied: { ac: real.ac, attack: keys.attackIsSeparate ? 0 : real.attack },
    appliedText: describe(real),
    describedText: describe({
      ac: ac - real.ac,
      attack: attack - real.attack,
      immobile: immobile && !real.immobile,
    }),
  };
}

/** The rules add a hold's modifiers themselves, so the sheet is read as it would be without Clinch's effect. */
export function withoutOwnModifiers(actor: Actor, traits: Traits): Traits {
  const effect = actor.effects.find((each) => !each.disabled && rawFlag(each, "applied") !== undefined);
  const applied = effect && rawFlag(effect, "applied");
  if (!v.is(Applied, applied)) return traits;
  const less = (value: number | null, amount: number): number | null =>
    value === null ? null : value - amount;
  return {
    ...traits,
    ac: less(traits.ac, applied.ac),
    attackBonus: less(traits.attackBonus, applied.attack),
    thac0: less(traits.thac0, -applied.attack),
  };
}
