import * as engine from "../../../src/engine/index.ts";

function everyThrow(sides: number[]): number[][] {
  return sides.reduce(
    (throws, die) =>
      throws.flatMap((faces) => Array.from({ length: die }, (_, face) => [...faces, face + 1])),
    [[]],
  );
}

/** Every answer to a roll, with what a player's client would add to the first rolls of those who act. */
function rollsFor(prompt, { modifier = 0, bonusDice = "" }) {
  const { dice, flat } = engine.parseFormula(bonusDice) ?? { dice: [], flat: 0 };
  const own = engine.diceToThrow(prompt);
  return everyThrow([...own, ...dice.map(({ sides }) => sides)]).map((faces) => ({
    type: "roll",
    faces: faces.slice(0, own.length),
    bonus: dice.map((die, index) => ({ ...die, face: faces[own.length + index] })),
    modifier: modifier + flat,
  }));
}

/**
 * The chance of success, from playing every face of every die through `replay`.
 * NaN for a bid, or where one line of play would be among more than `maxThrows`.
 */
export function bruteForce(
  ruleset,
  snapshot,
  attempt,
  { answers = [], adjustment = {}, maxThrows = Infinity } = {},
) {
  const acts = ({ by }) => attempt.by.includes(by);
  const from = (given, throws: number): number => {
    const { report, outcomes } = engine.replay(ruleset, { snapshot, attempt, answers: given });
    if (report.success !== null || outcomes) return Number(report.success ?? true);
    const [{ number, prompt }] = report.waitingFor;
    const after = (answer, ways = 1) => from([...given, { number, answer }], throws * ways);
    if (prompt.type === "bid") return NaN;
    if (prompt.type === "travel") return after(engine.unhindered(prompt));
    if (prompt.type === "choice") {
      const chances = prompt.options.map(({ id }) => after({ type: "choice", id }));
      return acts(prompt) ? Math.max(...chances) : Math.min(...chances);
    }
    const ways = engine.diceToThrow(prompt).reduce((product, sides) => product * sides, 1);
    if (throws * ways > maxThrows) return NaN;
    const hasRolled = report.dice.some(({ rolls }) => rolls.some(({ roll }) => acts(roll)));
    const all = rollsFor(prompt, acts(prompt) && !hasRolled ? adjustment : {});
    let total = 0;
    for (const answer of all) if (Number.isNaN((total += after(answer, ways)))) break;
    return total / all.length;
  };
  return from(answers, 1);
}
