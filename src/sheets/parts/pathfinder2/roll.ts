/** Has pf2e roll an action's check, so that feats and rule elements apply to it. */
import { modifierOf, type Roll } from "../../../engine/index.ts";
import type { Host, Sheet } from "../../adapter.ts";
import { at, callSystem, numberAt } from "../../reading.ts";
import type { MadeRoll, RollRequest } from "../../system-part.ts";
import { modifierIn } from "../../systems/pathfinder2/proficiencies.ts";
import { strikeTraits } from "../../systems/pathfinder2/strikes.ts";
import { degreeIn, hasDegreeAdjustments, madeRollOf } from "./check-roll.ts";
import { contextOf, MOVE_ACTIONS } from "./context.ts";

type Action = NonNullable<Roll["action"]>;

const DEFENCES: Record<string, string> = { escape: "athletics", trip: "reflex", swallow: "reflex" };
/** The system's slugs for the abilities that it has no action for. */
const ABILITIES: Record<string, string> = { swallow: "swallow-whole" };

/**
 * The system rolls its sheet's number, so it is given the rest: a GM's correction, and what the rules add. Their only
 * bonus is a weapon's, and as an item bonus that does not stack with the one that the system may find itself.
 */
function modifiersFor(roll: Roll, onSheet: number, penalty: number, { game }: Host): unknown[] {
  const Modifier = at(game, "pf2e.Modifier") as new (data: object) => unknown;
  const statistic = roll.modifiers.find(({ label }) => label.key.endsWith(`.${roll.test ?? ""}`))?.value ?? 0;
  const added = modifierOf(roll) - statistic - penalty;
  return [
    { slug: "multiple-attack-penalty", modifier: penalty, type: "untyped" },
    { slug: "clinch-correction", modifier: statistic - onSheet, type: "untyped" },
    { slug: "clinch-rules", modifier: added, type: added > 0 ? "item" : "untyped" },
  ].flatMap((data) => (data.modifier === 0 ? [] : [new Modifier({ ...data, label: data.slug })]));
}

/** Only a defence that is named gets the target's own feats, so a number is given only where Clinch's DC differs. */
function difficultyOf({ id, dc }: Action, foe: Sheet | undefined): string | number {
  const defence = DEFENCES[id] ?? "fortitude";
  return foe && modifierIn(foe, defence) === dc - 10 ? defence : dc;
}

interface Check {
  readonly action: Action;
  readonly statistic: string;
  readonly modifiers: unknown[];
  readonly foe: unknown;
}

/** An action has no option to skip its dialog, but Shift reverses the user's setting. */
async function useAction(sheet: Sheet, { action, foe, ...check }: Check, { game }: Host): Promise<unknown> {
  const actor = at(foe, "actor") as Sheet | undefined;
  const shiftKey = at(game, "user.settings.showCheckDialogs") === true;
  const results = await callSystem(await callSystem(at(game, "pf2e.actions"), "get", action.id), "use", {
    ...check,
    actors: [sheet],
    // A token on a scene that is not in view has no placeable, and its document would be ignored.
    target: at(foe, "object") ?? actor,
    difficultyClass: difficultyOf(action, actor),
    message: { create: false },
    event: { shiftKey, ctrlKey: false, metaKey: false },
  });
  return at(results, "0");
}

async function rollStatistic(sheet: Sheet, { action, statistic, modifiers }: Check): Promise<unknown> {
  let result: unknown;
  await callSystem(await callSystem(sheet, "getStatistic", statistic), "roll", {
    dc: { value: action.dc },
    modifiers,
    extraRollOptions: [`action:${ABILITIES[action.id] ?? action.id}`],
    skipDialog: true,
    createMessage: false,
    callback: (roll: unknown, _outcome: unknown, message: unknown) => void (result = { roll, message }),
  });
  return result;
}

/** Only a ruleset that names the action is rolled by the system. */
export async function rollAction(
  sheet: Sheet,
  { roll, foes }: RollRequest,
  host: Host,
): Promise<MadeRoll | null> {
  const { action, test = "" } = roll;
  const isUnarmed = test === "unarmedAttack";
  const onSheet = isUnarmed ? strikeTraits(sheet).unarmedAttack : modifierIn(sheet, test);
  if (!action || typeof onSheet !== "number" || String(roll.dice) !== "20") return null;
  const modifiers = modifiersFor(roll, onSheet, action.penalty, host);
  const check = { action, statistic: isUnarmed ? "unarmed" : test, modifiers, foe: foes[0] };
  const isAction = MOVE_ACTIONS.includes(action.id);
  if (isUnarmed && !isAction) return null;
  const result = await (isAction ? useAction(sheet, check, host) : rollStatistic(sheet, check));
  const made = madeRollOf(at(result, "roll"));
  const context = contextOf(at(result, "message"));
  // Otherwise the ruleset grades the roll, so that its house rules count.
  const isGraded =
    hasDegreeAdjustments(context) || (numberAt(context, "dc.value") ?? action.dc) !== action.dc;
  return made && { ...made, degree: isGraded ? degreeIn(context) : undefined };
}
