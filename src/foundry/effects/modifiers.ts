/** Turns a stage's modifiers into an Active Effect, and keeps that effect out of Clinch's own rolls. */
import * as v from "valibot";
import type { StageModifiers, Status } from "../../engine/index.ts";
import { at } from "../../sheets/reading.ts";
import { adapter } from "../core/game-system.ts";
import { signed, t } from "../core/i18n.ts";
import { rawFlag } from "../core/module.ts";
import { storedChanges, type EffectChange } from "../core/versions.ts";
import { effectsOn, isInForce, type EffectDocument } from "./documents.ts";

/** After whatever else changes a speed, so that all of it is halved. */
const LAST = 60;

const Applied = v.object({ ac: v.number(), attack: v.number() });

export interface ModifierPlan {
  readonly changes: EffectChange[];
  /** How far the changes move the traits. */
  readonly applied: v.InferOutput<typeof Applied>;
  readonly real: Required<StageModifiers>;
  readonly name: string;
  readonly appliedText: string;
  /** Describes the modifiers that this sheet has no keys for. */
  readonly describedText: string;
}

function describe({ ac, attack, immobile, halfSpeed }: StageModifiers, isInHold: boolean): string {
  const parts = [
    ac ? t(isInHold ? "effect.ac" : "effect.plainAc", { amount: signed(ac) }) : "",
    attack ? t("effect.attack", { amount: signed(attack) }) : "",
    immobile ? t("effect.immobile") : "",
    halfSpeed ? t("effect.halfSpeed") : "",
  ];
  return parts.filter(Boolean).join(" ");
}

export function planModifiers(
  actor: Actor,
  wanted: Required<StageModifiers>,
  statuses: ReadonlySet<Status>,
): ModifierPlan {
  const builtIn = [...statuses].flatMap((status) => adapter().builtIn?.[status] ?? []);
  const beyondBuiltIn = (name: "ac" | "attack"): number => {
    const difference = wanted[name] - Math.min(0, ...builtIn.map((each) => each[name] ?? 0));
    return adapter().offsetsBuiltIn ? difference : Math.min(0, difference);
  };
  const [ac, attack] = [beyondBuiltIn("ac"), beyondBuiltIn("attack")];
  const immobile = wanted.immobile && !builtIn.some((each) => each.immobile);
  const halfSpeed = wanted.halfSpeed && !wanted.immobile;

  const keys = adapter().effectKeys?.(actor) ?? {};
  // A speed that is typed text cannot be multiplied.
  const numeric = (keys.speed ?? []).filter((key) => typeof at(actor, key) === "number");
  const halved = halfSpeed ? (keys.halfSpeed ?? numeric) : [];
  const real = {
    ac: keys.ac ? ac : 0,
    attack: keys.attack ? attack : 0,
    immobile: immobile && Boolean(keys.speed),
    halfSpeed: halved.length > 0,
  };
  const add = (name: "ac" | "attack"): EffectChange[] =>
    real[name]
      ? (keys[name] ?? []).map(([key, sign]) => ({ key, type: "add", value: String(sign * real[name]) }))
      : [];
  const stop = real.immobile
    ? (keys.speed ?? []).map((key): EffectChange => ({ key, type: "override", value: "0" }))
    : [];
  const slow = halved.map((key): EffectChange => ({ key, type: "multiply", value: "0.5", priority: LAST }));
  // Only a memo, such as a feint, gives modifiers and no status.
  const isInHold = statuses.size > 0;
  return {
    changes: [...add("ac"), ...add("attack"), ...stop, ...slow],
    applied: { ac: real.ac, attack: keys.attackIsSeparate ? 0 : real.attack },
    real,
    name: t(isInHold ? "effect.name" : "effect.lingering"),
    appliedText: describe(real, isInHold),
    describedText: describe(
      {
        ac: ac - real.ac,
        attack: attack - real.attack,
        immobile: immobile && !real.immobile,
        halfSpeed: halfSpeed && !real.halfSpeed,
      },
      isInHold,
    ),
  };
}

/** Whether an effect makes just these changes. An item's rules are its system's, and are taken on trust. */
export function makesChanges(effect: EffectDocument, changes: readonly EffectChange[]): boolean {
  if (effect.documentName !== "ActiveEffect") return true;
  const listed = (list: ReturnType<typeof storedChanges>): string =>
    list.map(({ key, type, value }) => [key, type, value].join()).join();
  return effect.statuses.size === 0 && listed(storedChanges(effect)) === listed(changes);
}

/** Returns the modifiers that Clinch's own effect has added to a sheet. */
export function appliedModifiers(actor: Actor): ModifierPlan["applied"] | undefined {
  const working = effectsOn(actor).filter(isInForce);
  return working.map((effect) => rawFlag(effect, "applied")).find((applied) => v.is(Applied, applied));
}
