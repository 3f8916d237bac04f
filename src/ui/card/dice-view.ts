import {
  extraOf,
  keptOf,
  mainDiceOf,
  modifierOf,
  naturalOf,
  rerollOf,
  type DiceRecord,
  type Roll,
} from "../../engine/index.ts";
import { localize, signed, t } from "../../foundry/core/i18n.ts";
import { defenseView, poolFaces, poolLines, poolSize } from "./pool-view.ts";
import type { DiceRow, RollLine, RollView } from "./view-models.ts";
import type { Viewer } from "./viewer.ts";

type Thrown = DiceRecord["rolls"][number];

function diceName(dice: readonly number[]): string {
  return [...new Set(dice)]
    .map((sides) => {
      const count = dice.filter((each) => each === sides).length;
      return `${count > 1 ? count : ""}d${sides}`;
    })
    .join(" + ");
}

function diceLabel(roll: Roll): string {
  const { dice, keep, pool } = roll;
  if (pool) return poolSize(roll);
  return keep ? t(`dice.${keep}`, { dice: diceName(dice) }) : diceName(dice);
}

/** Writes a roll as a formula, such as "d20 +d4 +3". */
export function formulaOf(roll: Roll): string {
  const extra = (roll.extra ?? []).map(({ sides, sign }) => `${sign > 0 ? "+" : "−"}d${sides}`);
  return [diceLabel(roll), ...extra, ...(modifierOf(roll) === 0 ? [] : [signed(modifierOf(roll))])].join(" ");
}

/** The main dice, then whatever the sheet did to them or added. */
function diceLines(roll: Roll, faces: readonly number[]): RollLine[] {
  if (roll.dice.length === 0) return [];
  const [reroll, natural] = [rerollOf(roll, faces), naturalOf(roll, faces)];
  return [
    { label: diceLabel(roll), faces: faces.slice(0, mainDiceOf(roll).length) },
    ...(reroll === undefined ? [] : [{ label: t("dice.oneRerolled"), value: reroll }]),
    ...(natural === (reroll ?? keptOf(roll, faces)) ? [] : [{ label: t("dice.countsAs"), value: natural }]),
    ...extraOf(roll, faces).map(({ sides, sign, face }) => ({
      label: t("dice.sheetDie", { sides }),
      value: signed(sign * face),
    })),
  ];
}

function linesOf(viewer: Viewer, each: Thrown): RollLine[] {
  const { roll, thrown } = each;
  const { total, system } = thrown;
  if (total !== undefined)
    return [
      {
        label: system
          ? t("dice.systemTotal", { formula: system.formula, natural: system.natural })
          : t("dice.ownTotal"),
        value: total,
        isOwn: true,
      },
    ];
  if (roll.pool) return poolLines(viewer, each);
  return [
    ...diceLines(roll, thrown.faces),
    ...roll.modifiers.map(({ label, value }) => ({
      label: localize(label, viewer.nameOf),
      value: signed(value),
    })),
    ...(thrown.modifier
      ? [
          {
            label: t(system ? "dice.systemModifier" : "dice.ownModifier"),
            value: signed(thrown.modifier),
            isOwn: true,
          },
        ]
      : []),
    ...(thrown.bonus ?? []).map(({ sides, sign, face }) => ({
      label: t(system ? "dice.systemDie" : "dice.ownDie", { sides }),
      value: signed(sign * face),
      isOwn: true,
    })),
  ];
}

/** The referee cannot check a game system's degree of success, so the card shows it as the roller's own word. */
function gradeLines({ thrown: { system }, total }: Thrown): RollLine[] {
  if (system?.graded?.total !== total) return [];
  return [{ label: t("dice.systemDegree"), value: t(`degrees.${system.graded.degree}`), isOwn: true }];
}

function rollView(viewer: Viewer, each: Thrown, won: boolean, isTested: boolean): RollView {
  const { roll, thrown, total } = each;
  // The parts of a GM's creature's roll would give away its sheet.
  const seesParts = viewer.owns(roll.by) || viewer.isPlayers(roll.by);
  const { by, on } = viewer.card.attempt;
  return {
    name: viewer.distinctNameOf(roll.by),
    creatures: viewer.seen([roll.by]),
    isNamed: ![by, on].some((side) => side.length === 1 && side[0] === roll.by),
    total,
    won,
    isAdjusted: [thrown.total, thrown.modifier, thrown.bonus, thrown.system].some(
      (part) => part !== undefined,
    ),
    pool: roll.pool && poolFaces(each, isTested),
    lines: seesParts ? [...linesOf(viewer, each), ...gradeLines(each)] : null,
  };
}

/** A row for each dice question, with the acting side's total on the left, under its portrait. */
export function diceView(viewer: Viewer): DiceRow[] {
  const { id, report, attempt } = viewer.card;
  if (!viewer.seesNumbers) return [];
  return report.dice.map(({ rolls, standing, degree }, index) => {
    const views = rolls.map((each, place) =>
      rollView(viewer, each, standing === (place === 0 ? "win" : "lose"), standing !== null),
    );
    const [first, second] = rolls;
    const isReversed = second
      ? attempt.by.includes(second.roll.by)
      : !attempt.by.includes(first?.roll.by ?? "");
    const sides = isReversed ? [views[1] ?? null, views[0]] : [views[0], views[1] ?? null];
    return {
      fold: `${id}:dice:${index}`,
      label: first && localize(first.roll.label, viewer.nameOf),
      isTie: standing === "tie",
      degree: degree && t(`degrees.${degree}`),
      sides,
      isContest: second !== undefined,
      rolls: [
        ...(isReversed ? views.toReversed() : views),
        ...(first ? defenseView(viewer, first.roll) : []),
      ],
    };
  });
}
