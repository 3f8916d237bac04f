/** A dnd5e sheet's checks and saves, and the conditions that bear on them. */
import { STATUSES, type Edge, type FifthEditionTraits } from "../../engine/index.ts";
import type { Host, Sheet } from "../adapter.ts";
import { at, listAt, numberAt, textAt } from "../reading.ts";

const PENALTY_A_LEVEL = 2;
const FAILS_SAVES = ["paralyzed", "petrified", "stunned", "unconscious"];

export function isModern(host: Host): boolean {
  return host.setting("rulesVersion") === "modern";
}

/** A mode of 0 may be an advantage and a disadvantage that have cancelled, which the system's tally tells. */
function isCancelled(roll: unknown): boolean {
  const counts = (kind: string): boolean =>
    Boolean(numberAt(roll, `modeCounts.${kind}.count`)) && !at(roll, `modeCounts.${kind}.suppressed`);
  return (
    !numberAt(roll, "mode") &&
    numberAt(roll, "modeCounts.override") === null &&
    ["advantages", "disadvantages"].some(counts)
  );
}

/** The system keeps a mode of 1 or −1 on each thing that has a say in a roll, and has put conditions there too. */
function edgeOf(system: unknown, paths: string[]): Edge {
  const rolls = paths.map((path) => at(system, `${path}.roll`));
  if (rolls.some(isCancelled)) return "both";
  const modes = rolls.map((roll) => numberAt(roll, "mode"));
  if (modes.includes(1)) return modes.includes(-1) ? "both" : "advantage";
  return modes.includes(-1) ? "disadvantage" : "normal";
}

function skillEdge(system: unknown, skill: string): Edge {
  return edgeOf(system, [`skills.${skill}`, `abilities.${textAt(system, `skills.${skill}.ability`)}.check`]);
}

export function rollTraits({ system, statuses }: Sheet, host: Host): Omit<FifthEditionTraits, "grab"> {
  const immunities = listAt(system, "traits.ci.value");
  const isWorn = isModern(host) && !immunities.includes("exhaustion");
  return {
    athletics: numberAt(system, "skills.ath.total"),
    acrobatics: numberAt(system, "skills.acr.total"),
    strengthSave: numberAt(system, "abilities.str.save.value"),
    dexteritySave: numberAt(system, "abilities.dex.save.value"),
    proficiency: numberAt(system, "attributes.prof"),
    edges: {
      athletics: skillEdge(system, "ath"),
      acrobatics: skillEdge(system, "acr"),
      strengthSave: edgeOf(system, ["abilities.str.save"]),
      dexteritySave: edgeOf(system, ["abilities.dex.save"]),
    },
    // The system takes exhaustion off as it rolls, so the totals lack it.
    exhaustion: isWorn ? PENALTY_A_LEVEL * (numberAt(system, "attributes.exhaustion") ?? 0) : null,
    incapacitated: ["incapacitated", ...FAILS_SAVES].some((status) => statuses.has(status)),
    failsSaves: FAILS_SAVES.some((status) => statuses.has(status)),
    immunities: STATUSES.filter((status) => immunities.includes(status)),
  };
}
