/** The fold in which a roll that has been seen is changed, and the lines that say who changed one. */
import { rulesets, type MadeRoll, type Ruleset } from "../../engine/index.ts";
import { makeRolls, throwDice } from "../../foundry/answers/dice.ts";
import {
  hasSameRules,
  isNewestForAll,
  isSettled,
  requireChangeable,
  rollsOn,
} from "../../foundry/cards/changeable.ts";
import type { Card } from "../../foundry/cards/record.ts";
import { localize, t } from "../../foundry/core/i18n.ts";
import type { RequestOf } from "../../foundry/net/protocol.ts";
import { askReferee, requireReferee } from "../../foundry/net/requests.ts";
import type { Button } from "../view/buttons.ts";
import type { Viewer } from "./viewer.ts";

type Change = RequestOf<"change-roll">["change"];

export interface ChangeableRoll {
  readonly number: number;
  readonly heading: string;
  readonly buttons: Button[];
  /** The dice that may be added. A pool takes only its own kind, and has none to choose from. */
  readonly dice: { readonly value: number; readonly label: string }[];
}

const SIDES = [4, 6, 8, 10, 12];
const ICONS = { reroll: "rotate-right", add: "plus", succeed: "check" };

/** By the card as stored, since finding its rolls takes a replay. */
const knownRolls = new WeakMap<Card, MadeRoll[]>();

function rollsToOffer(ruleset: Ruleset, card: Card): MadeRoll[] {
  try {
    if (!knownRolls.has(card)) knownRolls.set(card, rollsOn(ruleset, card));
  } catch {
    // A ruleset that has been uninstalled or rewritten cannot replay the card, which must still be drawn.
    knownRolls.set(card, []);
  }
  return knownRolls.get(card) ?? [];
}

function chosenDie({ number, roll }: MadeRoll, view: HTMLElement): { sides: number; sign: 1 | -1 } {
  const chosen = Number(
    view.querySelector<HTMLSelectElement>(`[data-added-die="${number}"]`)?.value ?? roll.dice[0],
  );
  return { sides: Math.abs(chosen), sign: chosen < 0 ? -1 : 1 };
}

async function changeOf(way: Change["way"], card: Card, made: MadeRoll, view: HTMLElement): Promise<Change> {
  if (way === "succeed") return { way };
  if (way === "reroll") {
    const [fresh] = await makeRolls([{ number: made.number, roll: made.roll, adjustment: {} }], card);
    return { way, thrown: fresh?.thrown ?? { faces: [] } };
  }
  const die = chosenDie(made, view);
  const [face = 0] = await throwDice([die.sides], card);
  return { way, die: { ...die, face } };
}

function changeButton(
  { card, buttons }: Viewer,
  ruleset: Ruleset,
  made: MadeRoll,
  way: Change["way"],
): Button {
  const { number, roll } = made;
  const button = { key: `change:${way}:${roll.by}:${number}`, icon: ICONS[way], label: t(`rerolls.${way}`) };
  return buttons.add(button, async ({ view }) => {
    requireReferee();
    requireChangeable(ruleset, card);
    const change = await changeOf(way, card, made, view);
    const changesSeen = card.changedRolls?.length ?? 0;
    await askReferee({ type: "change-roll", card: card.id, number, changesSeen, change });
  });
}

function diceToAdd({ roll }: MadeRoll): ChangeableRoll["dice"] {
  if (roll.pool) return [];
  return [
    ...SIDES.map((sides) => ({ value: sides, label: `+d${sides}` })),
    ...SIDES.map((sides) => ({ value: -sides, label: `−d${sides}` })),
  ];
}

export function changeableRolls(viewer: Viewer): ChangeableRoll[] {
  const { card } = viewer;
  if (!viewer.seesNumbers || card.report.dice.length === 0 || !isSettled(card) || !isNewestForAll(card))
    return [];
  const ruleset = rulesets.loaded(card.ruleset);
  if (!ruleset || !hasSameRules(ruleset, card)) return [];
  return rollsToOffer(ruleset, card)
    .filter(({ roll }) => viewer.owns(roll.by))
    .map((made) => {
      const { number, roll, total, toWin } = made;
      const ways = [
        "reroll",
        "add",
        ...(game.user.isGM && toWin !== null ? (["succeed"] as const) : []),
      ] as const;
      const values = {
        name: viewer.distinctNameOf(roll.by),
        roll: localize(roll.label, viewer.nameOf),
        total,
      };
      return {
        number,
        heading: t("rerolls.heading", values),
        buttons: ways.map((way) => changeButton(viewer, ruleset, made, way)),
        dice: diceToAdd(made),
      };
    });
}

export function changedRollLines(viewer: Viewer): string[] {
  const { changedRolls = [], earlierDamage = [], state } = viewer.card;
  if (!viewer.seesNumbers) return [];
  // Damage that is about to be carried over is listed only for the moment that takes.
  const unreturned = state === "applying" ? [] : earlierDamage;
  return [
    ...changedRolls.map(({ way, by, label, ...values }) =>
      t(`rerolls.said.${way}`, {
        ...values,
        name: viewer.distinctNameOf(by),
        roll: localize(label, viewer.nameOf),
      }),
    ),
    ...unreturned.map(({ creature, amount }) =>
      t("rerolls.unreturned", { name: viewer.distinctNameOf(creature), amount }),
    ),
  ];
}
