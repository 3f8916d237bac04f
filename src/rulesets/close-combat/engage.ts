import { holdBetween, say, sizeGap, sum, type Exchange } from "../../engine/index.ts";
import { winsUnarmedCheck } from "./checks.ts";
import {
  forbidden,
  impossible,
  words,
  type Fighter,
  type MoveContext,
  type RulesMove,
  type RulesRefusal,
} from "./declarations.ts";
import { freeAttack } from "./free-attack.ts";
import { ROOM_TAKEN } from "./options.ts";
import { oneFoeRefusal, usualRefusal } from "./refusals.ts";
import { sideAgainst } from "./sides.ts";
import { joinHold } from "./stored.ts";

/** The error that fractions such as 0.1 may gain in being added up. */
const ROUNDING_ERROR = 1e-9;

/** A lone attacker always fits. */
function isCrowded(side: readonly Fighter[], defender: Fighter, { options }: MoveContext): boolean {
  const taken = side.map((member) => {
    const gap = sizeGap(member.stats.size, defender.stats.size);
    return ROOM_TAKEN.read(options, gap < 0 ? "smaller" : gap > 0 ? "larger" : "same");
  });
  return side.length > 1 && sum(taken) > options.room + ROUNDING_ERROR;
}

function newcomersIn({ by, on, holds }: MoveContext): Fighter[] {
  return by.filter(({ id }) => !holdBetween(holds, id, on[0]?.id ?? ""));
}

function engageRefusal(context: MoveContext): RulesRefusal | null {
  const { by, on, holds } = context;
  const [defender] = on;
  if (!defender || on.length > 1) return oneFoeRefusal(context);
  const isItsVictim = holds.some(
    ({ holder, held }) => holder === defender.id && by.some(({ id }) => id === held),
  );
  if (isItsVictim || newcomersIn(context).length === 0)
    return impossible("already-engaged", { foe: defender });
  if (defender.conditions.includes("dead")) return forbidden("dead", { foe: defender });
  const side = sideAgainst(defender, context, by);
  const usual = usualRefusal(context);
  if (usual || !isCrowded(side, defender, context)) return usual;
  return { ...forbidden("crowded", { foe: defender }), sizesOf: [...side, defender].map(({ id }) => id) };
}

export const engage: RulesMove = {
  aim: "foe",
  icon: "hand-fist",
  // An unarmed combat action may follow in the same round.
  free: true,
  refusal: engageRefusal,
  *run(context): Exchange {
    const { by, on, holds } = context;
    const [defender] = on;
    if (!defender) return [];
    const newcomers = newcomersIn(context);
    const wounds = yield* freeAttack(context, defender, newcomers);
    if (!(yield* winsUnarmedCheck(context, [sideAgainst(defender, context, by), on]))) return wounds;

    const ally = holds.find(({ held }) => held === defender.id);
    const isJoining = ally && ally.stage !== "engaged";
    yield* say(words(isJoining ? "said.joined" : "said.engaged", { by: newcomers, on }));
    return [...wounds, ...newcomers.map(({ id }) => joinHold({ holder: id, held: defender.id }, ally))];
  },
};
