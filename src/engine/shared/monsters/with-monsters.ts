/** Adds riders, swallowing and their ways out to any ruleset. The registry fetches this file after start-up. */
import type { Move } from "../../contract/move.ts";
import type { Ruleset } from "../../contract/ruleset.ts";
import type { Stat } from "../../contract/stat.ts";
import { sharedRefusal } from "../../play/refusals.ts";
import { immunityTo } from "../grab-stats.ts";
import { printedGrabs } from "./grabs.ts";
import { rollStatsFor } from "./rolls.ts";
import { GRABS, monsterStatsFor } from "./stats.ts";
import { swallowing } from "./swallow.ts";
import { correctingCount, reactToTurn, riderLines } from "./turns.ts";
import { CUTTING, hinderable, LETTING_GO, moveOnHold, pulling } from "./ways-out.ts";

/** The moves that cross a monster's skin. */
const REACH_INSIDE = ["get-out", "pull-out", "let-go", "damage-inside"];

/** A creature that is inside another has total cover, and reaches nobody. */
function keptOutside(id: string, move: Move): Move {
  if (move.aim === "self") return move;
  return {
    ...move,
    refusal(context) {
      const { by, on, monsterHolds } = context;
      if (!monsterHolds) return move.refusal(context);
      const parties = !REACH_INSIDE.includes(id) ? [...by, ...on] : move.aim === "friend" ? by : [];
      const who = parties.find((each) =>
        monsterHolds.some(({ held, grab }) => held === each.id && grab?.inside),
      );
      return who ? sharedRefusal("inside", { who }) : move.refusal(context);
    },
  };
}

function statsFor(ruleset: Ruleset): [string, Stat][] {
  const onlyFor = [...GRABS, "swallow", "engulf"];
  return [
    ["immuneBlinded", { ...immunityTo("blinded"), onlyFor }],
    ["immunePoisoned", { ...immunityTo("poisoned"), onlyFor }],
    ...monsterStatsFor(ruleset),
    ...rollStatsFor(ruleset),
  ];
}

function movesFor(ruleset: Ruleset, plain: Move): [string, Move][] {
  const getOut = moveOnHold("victim", pulling(ruleset, "victim"));
  const others: Record<string, Move> = {
    swallow: swallowing(ruleset, "swallow"),
    engulf: swallowing(ruleset, "engulf"),
    "get-out": ruleset.grab?.hindersEscapes && ruleset.grab.rolls?.athletics ? getOut : hinderable(getOut),
    "pull-out": moveOnHold("friend", pulling(ruleset, "friend")),
    "cut-limb": moveOnHold("victim", CUTTING),
    "cut-loose": moveOnHold("friend", CUTTING),
    "let-go": moveOnHold("holder", LETTING_GO),
    "damage-inside": correctingCount(ruleset),
  };
  return [...printedGrabs(ruleset, plain), ...Object.entries(others)];
}

function addMonsters(ruleset: Ruleset): Ruleset {
  if (Object.keys(ruleset.stages).length === 0) return ruleset;
  // A ruleset with a grab of its own makes its own holds, and gets only the riders that it puts on them.
  const plain = ruleset.moves.grab?.isPlainGrab ? ruleset.moves.grab : undefined;
  const [stats, moves] = [{ ...ruleset.stats }, { ...ruleset.moves }];
  for (const [id, stat] of plain ? statsFor(ruleset) : []) stats[id] ??= stat;
  const waysOut = ["escape", ...Object.values(ruleset.stages).map(({ wayOut }) => wayOut)];
  for (const [id, move] of Object.entries(ruleset.moves))
    if (waysOut.includes(id) && !ruleset.grab?.hindersEscapes) moves[id] = hinderable(move);
  const shared = plain ? movesFor(ruleset, plain) : [];
  for (const [id, move] of shared)
    if (id === "grab" || !moves[id]) moves[id] = { ...move, group: ruleset.grab?.group };
  return {
    ...ruleset,
    stats,
    leads: !plain
      ? ruleset.leads
      : {
          holder: [
            "swallow",
            "engulf",
            ...(ruleset.leads?.holder ?? ["reel-in", ...(ruleset.presses ?? [])]),
            "let-go",
          ],
          held: ["cut-limb", ...(ruleset.leads?.held ?? [])],
        },
    moves: Object.fromEntries(Object.entries(moves).map(([id, move]) => [id, keptOutside(id, move)])),
    grab: { ...ruleset.grab, riders: (event, context) => reactToTurn(ruleset, event, context) },
    standing: (creature, world) => [
      ...(ruleset.standing?.(creature, world) ?? []),
      ...riderLines(creature, world),
    ],
  };
}

const known = new WeakMap<Ruleset, Ruleset>();

/** A move or a stat that the ruleset has under the same id stands. One ruleset always gives the same result. */
export function withMonsters(ruleset: Ruleset): Ruleset {
  const whole = known.get(ruleset) ?? addMonsters(ruleset);
  known.set(ruleset, whole);
  return whole;
}
