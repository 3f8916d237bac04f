/** The window before a move: its switches, and what the user adds to their roll. */
import {
  fieldProblem,
  prepareMove,
  readFields,
  refusalOf,
  type Adjustment,
  type Attempt,
  type Switch,
  type Values,
} from "../../engine/index.ts";
import { localize, rulesetString, t } from "../../foundry/core/i18n.ts";
import type { Situation } from "../../foundry/creatures/situation.ts";
import { visibleNamesIn } from "../../foundry/scene/secrecy.ts";
import { declaredField, type FormField } from "../forms/form-fields.ts";
import { showForm } from "../forms/form-window.ts";
import { adjustmentFields, adjustmentFrom, oddsLine } from "./adjustment.ts";
import { degreesLine, oddsFor } from "./odds.ts";
import { rememberedSwitches, rememberSwitches } from "./remembered.ts";

export interface MoveSetup {
  readonly with: Values;
  readonly adjustment: Adjustment;
  readonly askEach: boolean;
}

function rollFields({ by, on }: Attempt, isPool?: boolean): FormField[] {
  return [
    // One total cannot stand for several rolls; each can be given its own by asking before every roll.
    ...adjustmentFields({
      heading: t("adjust.firstRoll"),
      withTotal: by.length === 1 && on.length <= 1,
      isPool,
    }),
    {
      name: "askEach",
      field: { type: "switch", default: false },
      label: t("adjust.askEach.label"),
      hint: t("adjust.askEach.hint"),
    },
  ];
}

function oddsOfSetup(scene: Scene, situation: Situation, attempt: Attempt, values: Values): string[] {
  if (refusalOf(situation.ruleset, situation.snapshot, attempt)?.impossible) return [];
  const fields = adjustmentFields({ isPool: situation.ruleset.countsSuccesses });
  let degrees: string | undefined;
  const chance = oddsLine(fields, values, () => {
    const odds = oddsFor(scene, situation, attempt, adjustmentFrom(values));
    degrees = degreesLine(odds);
    return odds?.label;
  });
  return degrees ? [...chance, degrees] : chance;
}

export function askMoveSetup(
  scene: Scene,
  situation: Situation,
  attempt: Attempt,
  asked: readonly string[] | "all",
): Promise<MoveSetup | null> {
  const { ruleset, snapshot } = situation;
  const [move] = prepareMove(ruleset, snapshot, attempt);
  const switches = Object.entries(move.switches ?? {}).filter(
    ([name, { option }]) =>
      (!option || snapshot.options[option]) && (asked === "all" || asked.includes(name)),
  );
  const given = { ...rememberedSwitches(ruleset.id, attempt.move), ...attempt.with };
  const opening = readFields(move.switches ?? {}, given).values;
  const chosen = (values: Values, wanted: (field: Switch) => boolean = () => true): Values =>
    Object.fromEntries(
      switches
        .filter(([name, field]) => wanted(field) && !fieldProblem(field, values[`with-${name}`]))
        .map(([name]) => [name, values[`with-${name}`] ?? null]),
    );
  const label = rulesetString(ruleset.id, `moves.${attempt.move}.label`);
  return showForm({
    title: label,
    fields: () => [
      ...switches.map(([name, field]) => ({
        ...declaredField(ruleset.id, `switches.${name}`, {
          ...field,
          default: opening[name] ?? field.default,
        }),
        name: `with-${name}`,
      })),
      ...(asked === "all" ? rollFields(attempt, ruleset.countsSuccesses) : []),
    ],
    summary(values) {
      const asSet = { ...attempt, with: { ...attempt.with, ...chosen(values) } };
      const lines = move.preview?.(prepareMove(ruleset, snapshot, asSet)[1]) ?? [];
      const isWhole = Object.keys(chosen(values)).length === switches.length;
      return [
        ...lines.map((line) => localize(line, visibleNamesIn(scene))),
        ...(isWhole ? oddsOfSetup(scene, situation, asSet, values) : []),
      ];
    },
    buttons: [{ id: "start", label }],
    async submit(values) {
      const setup = {
        with: chosen(values),
        adjustment: adjustmentFrom(values),
        askEach: values.askEach === true,
      };
      await rememberSwitches(
        ruleset.id,
        attempt.move,
        chosen(values, ({ remembered = false }) => remembered),
      );
      return setup;
    },
  });
}
