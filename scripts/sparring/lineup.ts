/** A file of creatures for sparring. They are given by their traits, so that one file serves every ruleset. */
import * as v from "valibot";
import {
  filledOptions,
  FORMAT,
  readFields,
  sum,
  ValuesSchema,
  type Ruleset,
} from "../../src/engine/index.ts";
import { sizeProblem, type Sparrer } from "../../src/engine/sparring/sparring.ts";
import { emptyMapping, statValues, TRAIT_FIELDS, type Subject } from "../../src/sheets/index.ts";
import { english, terse } from "../scenario/english.ts";

const Count = v.pipe(v.number(), v.integer(), v.minValue(1));

const EntrantSchema = v.strictObject({
  name: v.string(),
  count: v.optional(Count, 1),
  hp: Count,
  traits: ValuesSchema,
});
type Entrant = v.InferOutput<typeof EntrantSchema>;

const Side = v.pipe(v.array(EntrantSchema), v.minLength(1));
const LineupSchema = v.strictObject({ title: v.string(), attackers: Side, defenders: Side });
export type Lineup = v.InferOutput<typeof LineupSchema>;

/** Throws, naming the cause, if the file does not describe two creatures, or one against several. */
export function parseLineup(data: unknown): Lineup {
  const { success, output, issues } = v.safeParse(LineupSchema, data);
  if (!success) throw new Error(`${v.getDotPath(issues[0]) ?? "the file"}: ${issues[0].message}`);
  const sides = [output.attackers, output.defenders];
  for (const { name, traits } of sides.flat()) {
    const [first] = readFields(TRAIT_FIELDS, traits).problems;
    if (first) throw new Error(`${name}, "${first.field}": ${terse(first.problem)}`);
  }
  const problem = sizeProblem(sides.map((side) => sum(side.map(({ count }) => count))));
  if (problem) throw new Error(english(problem));
  return output;
}

/** An unarmed creature with a blank sheet, whose traits a GM has typed into the stats window. */
function subjectOf({ hp, traits }: Entrant): Subject {
  return {
    sheet: { type: "", system: {}, items: [], statuses: new Set() },
    adapter: { traits: () => ({ hp, maxHp: hp }) },
    host: { setting: () => undefined, game: {} },
    mapping: emptyMapping(""),
    overrides: { actor: { format: FORMAT, traits, stats: {} } },
  };
}

/** Ids stand for names in what is printed. */
export function sparrersOf(ruleset: Ruleset, side: readonly Entrant[], role: string): Sparrer[] {
  return side
    .flatMap((entrant) => {
      const stats = statValues(ruleset, subjectOf(entrant), filledOptions(ruleset));
      return Array.from({ length: entrant.count }, () => ({ name: entrant.name, stats }));
    })
    .map(({ name, stats }, index) => ({ id: `${name} (${role} ${index + 1})`, stats }));
}
