/** Pathfinder 1e's nine sizes, and the dice that a weapon deals at each. */
import type { Size } from "../../engine/index.ts";
import { at } from "../reading.ts";
import { readSize } from "../typed.ts";

const CHART = ["fine", "dim", "tiny", "sm", "med", "lg", "huge", "grg", "col"];
const [SMALL, MEDIUM] = [CHART.indexOf("sm"), CHART.indexOf("med")];
const STEPS = "1 1d2 1d3 1d4 1d6 1d8 1d10 2d6 2d8 3d6 3d8 4d6 4d8 6d6 6d8 8d6 8d8 12d6 12d8 16d6 16d8".split(
  " ",
);
/** Dice that are not on the chart step as these do. */
const ALIKE: Record<string, string> = {
  "1d1": "1",
  "2d4": "1d8",
  "3d4": "2d6",
  "4d4": "2d8",
  "1d12": "2d6",
  "2d12": "4d6",
};
const SIZE_ROLL = /^sizeRoll\((\d+), ?(\d+)(?:, ?@size(?: ?([+-]) ?(\d))?(?:, ?"?(\d|[A-Z])"?)?)?\)/;

/** Since version 11 the size is an index into the chart, beside a `base` that leaves out spells. */
function indexOf(system: unknown): number {
  const size = at(system, "traits.size.value") ?? at(system, "traits.size.base") ?? at(system, "traits.size");
  return typeof size === "number" ? size : CHART.findIndex((key) => key === size);
}

export function sizeOf(system: unknown): Size | null {
  return readSize(CHART[indexOf(system)]);
}

function stepped(dice: string, from: number, to: number): string {
  let step = STEPS.indexOf(ALIKE[dice] ?? dice);
  if (from === to || step < 0) return dice;
  for (let size = from; size > to; size--) step -= size <= MEDIUM || step <= STEPS.indexOf("1d8") ? 1 : 2;
  for (let size = from; size < to; size++) step += size <= SMALL || step <= STEPS.indexOf("1d6") ? 1 : 2;
  return STEPS[Math.max(0, Math.min(step, STEPS.length - 1))] ?? dice;
}

/** Works out `sizeRoll(1, 6, @size)` for this creature. Any other formula comes back as it is. */
export function sizedDamage(formula: string, system: unknown): string {
  const [, count, sides, sign = "+", shift = "0", initial = "M"] = SIZE_ROLL.exec(formula) ?? [];
  if (!count || !sides) return formula;
  const own = indexOf(system);
  const to = own < 0 || !formula.includes("@size") ? MEDIUM : own + Number(sign + shift);
  return stepped(
    `${count}d${sides}`,
    /\d/.test(initial) ? Number(initial) : "FDTSMLHGC".indexOf(initial),
    to,
  );
}
