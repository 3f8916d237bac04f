import type { Attempt, Move, Values } from "../../engine/index.ts";
import type { Adjustment } from "../../foundry/cards/record.ts";
import type { Situation } from "../../foundry/creatures.ts";
import { rulesetString, t } from "../../foundry/words.ts";
import { adjustmentFields, adjustmentFrom } from "./adjustment.ts";
import { declaredField } from "./form-fields.ts";
import { showForm } from "./form-window.ts";

export interface MoveSetup {
  readonly with: Values;
  readonly adjustment: Adjustment;
  readonly askEach: boolean;
}

/** The window behind a Shift-click: the move's switches, and what the user adds to their roll. */
export function askMoveSetup(
  { ruleset, snapshot }: Situation,
  move: Move,
  attempt: Attempt,
): Promise<MoveSetup | null> {
  const switches = Object.entries(move.switches ?? {}).filter(
    ([, { option }]) => !option || snapshot.options[option],
  );
  const label = rulesetString(ruleset.id, `moves.${attempt.move}.label`);
  return showForm({
    title: label,
    fields: () => [
      ...switches.map(([name, field]) => ({
        ...declaredField(ruleset.id, `switches.${name}`, field),
        name: `with-${name}`,
      })),
      // One total cannot stand for several rolls; each can be given its own by asking before every roll.
      ...adjustmentFields({
        heading: t("adjust.firstRoll"),
        withTotal: attempt.by.length === 1 && attempt.on.length <= 1,
      }),
      {
        name: "askEach",
        field: { type: "switch", default: false },
        label: t("adjust.askEach.label"),
        hint: t("adjust.askEach.hint"),
      },
    ],
    buttons: [{ id: "start", label }],
    submit: (values) => ({
      with: Object.fromEntries(switches.map(([name]) => [name, values[`with-${name}`] ?? null])),
      adjustment: adjustmentFrom(values),
      askEach: values.askEach === true,
    }),
  });
}
