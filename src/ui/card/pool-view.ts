/** A roll that counts successes. */
import { faceValue, sum, type DiceRecord, type Modifier, type Roll } from "../../engine/index.ts";
import { localize, signed, t } from "../../foundry/core/i18n.ts";
import type { Breakdown, PoolFace, PoolView, RollLine } from "./view-models.ts";
import type { Viewer } from "./viewer.ts";

type Thrown = DiceRecord["rolls"][number];

const FACE_NAMES = ["", "dice.success", "dice.double"];

export function poolSize({ dice }: Roll): string {
  return t("dice.pool", { count: dice.length });
}

/** The dice are for the whole table to see, the best first. Those that the roller added come last. */
export function poolFaces({ roll, thrown, total }: Thrown, isTested: boolean): PoolView {
  const bestFirst = (faces: readonly number[], isOwn: boolean): PoolFace[] =>
    faces
      .toSorted((a, b) => b - a)
      .map((face) => {
        const score = faceValue(roll, face);
        const name = FACE_NAMES[score];
        return { face, score, isOwn, name: name && t(name) };
      });
  const added = (thrown.bonus ?? []).map(({ face }) => face);
  const all = [...thrown.faces, ...added];
  // A roll that can neither pass nor fail, such as damage, cannot botch.
  const isBotch =
    isTested && total <= 0 && all.includes(1) && all.every((face) => faceValue(roll, face) === 0);
  const isEmpty = roll.dice.length === 0;
  return {
    faces: [...bestFirst(thrown.faces, false), ...bestFirst(added, true)],
    remark: isBotch ? t("dice.botch") : isEmpty ? t("dice.noDice") : null,
  };
}

function partLines({ nameOf }: Viewer, parts: readonly Modifier[]): RollLine[] {
  return parts.map(({ label, value }) => ({ label: localize(label, nameOf), value: signed(value) }));
}

export function poolLines(viewer: Viewer, { roll, thrown }: Thrown): RollLine[] {
  const own = (key: string, amount = 0): RollLine[] =>
    amount ? [{ label: t(key), value: signed(amount), isOwn: true }] : [];
  return [
    ...partLines(viewer, roll.pool?.parts ?? []),
    ...own("dice.ownDice", thrown.bonus?.length),
    ...partLines(viewer, roll.modifiers),
    ...own("dice.ownSuccesses", thrown.modifier),
  ];
}

/** The other creature's Defense and its parts, for those who may see that creature's numbers. */
export function defenseView(viewer: Viewer, { pool }: Roll): Breakdown[] {
  if (!pool?.against) return [];
  const { creature, parts } = pool.against;
  if (!viewer.owns(creature) && !viewer.isPlayers(creature)) return [];
  const total = Math.max(0, sum(parts.map(({ value }) => value)));
  return [
    { name: t("dice.against", { name: viewer.nameOf(creature), total }), lines: partLines(viewer, parts) },
  ];
}
