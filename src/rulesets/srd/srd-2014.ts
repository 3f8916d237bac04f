/** SRD 5.1: grapples, shoves and escapes are contests. */
import { contest, isDown, type Context, type Ruleset, type Steps, type World } from "../../engine/index.ts";
import { rulesUnder } from "./common.ts";
import { chooseDefence, EDGE, skillRoll, skillsOf } from "./d20.ts";
import { words, type Attack, type Fighter, type Tested } from "./declarations.ts";
import { OPTIONS, type Options } from "./options.ts";
import { isIncapacitated } from "./refusals.ts";
import { STATS, type Stats } from "./stats.ts";

type Options2014 = Options & { incapacitatedLose: boolean; actorWinsTies: boolean };

function* overcome(
  actor: Fighter,
  foe: Fighter,
  context: Context<Stats, Options2014>,
  move: Attack,
): Steps<Tested> {
  const { incapacitatedLose, actorWinsTies } = context.options;
  if (isDown(foe) || (incapacitatedLose && isIncapacitated(foe)))
    return { won: true, notes: [words("said.helpless", { foe })] };
  const attack = skillRoll(actor, "athletics", context.with.edge, context);
  const ways = skillsOf(
    foe,
    context.with.foeEdge,
    { total: actorWinsTies ? 1 : 0, opposing: attack },
    context,
  );
  const defence =
    (yield* chooseDefence(foe, words(`asks.contest.${move}`, { who: actor }), ways)) ?? ways[0][1];
  const { standing } = yield* contest(attack, defence);
  return { won: standing === "win" || (standing === "tie" && actorWinsTies), notes: [] };
}

const ROPE_DC = 17;

export const srd2014: Ruleset<Stats, Options2014> = {
  id: "srd-2014",
  stats: STATS,
  options: {
    ...OPTIONS,
    incapacitatedLose: { type: "switch", default: false },
    actorWinsTies: { type: "switch", default: false, group: "dice" },
  },
  bondsDifficulty: () => ROPE_DC,
  bondsRoll(prisoner, total, world) {
    const [[, likelier]] = skillsOf(prisoner, undefined, { total }, world);
    return likelier;
  },
  ...rulesUnder({
    switches: { edge: EDGE, foeEdge: EDGE },
    overcome,
    escapeDc: () => null,
    contests: { actorWinsTies: ({ options }: World<Stats, Options2014>) => options.actorWinsTies },
    isWeightless: () => false,
    reminders: ["speed"],
  }),
};
