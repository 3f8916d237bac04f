/** Reads the messages of pf2e's Strikes, and of the actions that were rolled from a sheet or a macro. */
import type { Values } from "../../../engine/index.ts";
import type { Host } from "../../adapter.ts";
import { at, listAt, numberAt, textAt } from "../../reading.ts";
import type { Happening, OwnMove, Strike } from "../../system-part.ts";
import { speakerOf } from "../speaker.ts";
import { degreeIn, hasDegreeAdjustments, madeRollOf } from "./check-roll.ts";
import { actionIn, contextOf, hasOption, isAttack } from "./context.ts";

const ESCAPE_SKILLS = { athletics: "athletics", acrobatics: "acrobatics", unarmed: "unarmedAttack" };
/** The second attack's penalty is at most this, and the third's is more. */
const SECOND_ATTACK_PENALTY = -5;

function targetsIn(context: unknown): string[] {
  const target = textAt(context, "target.token") || textAt(context, "target.actor");
  return target ? [target] : [];
}

/** A roll with no penalty says nothing of which attack it was, so Clinch's own count goes on. */
function switchesOf(message: unknown): Values {
  const penalty = listAt(message, "flags.pf2e.modifiers").find(
    (each) => at(each, "slug") === "multiple-attack-penalty" && at(each, "enabled") === true,
  );
  const amount = numberAt(penalty, "modifier") ?? 0;
  const [, skill] =
    Object.entries(ESCAPE_SKILLS).find(([own]) => hasOption(contextOf(message), `action:escape:${own}`)) ??
    [];
  return { ...(amount < 0 && { attack: amount < SECOND_ATTACK_PENALTY ? 3 : 2 }), ...(skill && { skill }) };
}

/** A reroll is a new message with a copy of the first one's context, which still has the first total. */
function firstTotalIn(context: unknown): number | null {
  const total = /check:total:(-?\d+)/.exec(listAt(context, "contextualOptions.postRoll").join())?.[1];
  return total === undefined ? null : Number(total);
}

function readMove(message: unknown, action: string): OwnMove | null {
  const context = contextOf(message);
  const made = madeRollOf(at(message, "rolls.0"));
  if (!made) return null;
  const on = targetsIn(context);
  // The system rolls an Escape against whoever is targeted, and knows nothing of a hold's own DC.
  const isGraded = action !== "escape" || hasDegreeAdjustments(context);
  return {
    type: "move",
    by: speakerOf(message),
    ...(on.length > 0 && { on }),
    moves: [action],
    with: switchesOf(message),
    rolled: { ...made, degree: isGraded && on.length > 0 ? degreeIn(context) : undefined },
    ...(at(context, "isReroll") === true && { replaces: { total: firstTotalIn(context) } }),
  };
}

/** Any other check with the attack trait, such as Disarm, counts as an attack that aims at no Armour Class. */
function readStrike(message: unknown, host: Host): Strike {
  const context = contextOf(message);
  const isHit = degreeIn(context) === "success" || degreeIn(context) === "criticalSuccess";
  return {
    type: "attack",
    by: speakerOf(message),
    on: at(context, "type") === "attack-roll" ? targetsIn(context).map((who) => ({ who, isHit })) : [],
    source: textAt(message, "flags.pf2e.origin.uuid").split(".").slice(-1),
    isHitSecret: host.setting("metagame_showResults") === false,
    isReroll: at(context, "isReroll") === true,
  };
}

export function readCheck(message: unknown, host: Host): Happening | null {
  if (!isAttack(contextOf(message))) return null;
  const action = actionIn(contextOf(message));
  return action ? readMove(message, action) : readStrike(message, host);
}
