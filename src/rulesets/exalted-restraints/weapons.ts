import { feetBetween, type Switch, type Text } from "../../engine/index.ts";
import {
  forbidden,
  words,
  type Duel,
  type Fighter,
  type RulesRefusal,
  type RulesWorld,
} from "./declarations.ts";
import { isBoundBy, isTaut, lassosBy } from "./holds.ts";
import type { Ledger } from "./ledger.ts";
import { memoOn, readData } from "./stored.ts";
import { RANGE } from "./options.ts";
import { isStunted } from "./penalties.ts";

const MEASURED_BANDS = ["close", "short", "medium", "long"] as const;
const BANDS = [...MEASURED_BANDS, "extreme"] as const;

export interface Arm {
  /**
   * The weapon's key under `tags` in the strings, which list all its tags. The members below are those that Clinch
   * acts on.
   */
  readonly name: string;
  readonly range: "close" | "short";
  readonly twoHanded: boolean;
  readonly tethered?: boolean;
}

export const NETS = {
  light: { name: "lightNet", range: "short", twoHanded: false },
  medium: { name: "mediumNet", range: "close", twoHanded: true },
  heavy: { name: "heavyNet", range: "close", twoHanded: true },
} satisfies Record<string, Arm>;
export const BOLA: Arm = { name: "bola", range: "short", twoHanded: false };
export const LASSO: Arm = { name: "lasso", range: "short", twoHanded: true, tethered: true };

/** Any other weapon with the Tethered tag, such as a chain-sickle. */
export function tetheredArm(duel: Duel): Arm {
  return { name: "tethered", range: "short", twoHanded: duel.with.twoHanded === true, tethered: true };
}

export const BAND: Switch<string> = { type: "choice", of: ["measured", ...BANDS], default: "measured" };

/** Returns whether a distance is close range. Neighbours are close whatever the size of a space. */
export function isClose(feet: number, { place }: Fighter, { options }: RulesWorld): boolean {
  return feet <= Math.max(place?.space ?? 0, RANGE.read(options, "close"));
}

/** Returns the range band that the user gave, or else the map's. */
export function bandOf(duel: Duel): (typeof BANDS)[number] {
  const given = BANDS.find((band) => band === duel.with.range);
  const feet = feetBetween(duel.who, duel.foe) ?? 0;
  if (given ?? isClose(feet, duel.who, duel)) return given ?? "close";
  return MEASURED_BANDS.find((band) => feet <= RANGE.read(duel.options, band)) ?? "extreme";
}

export function reachOf({ options }: Duel, { range }: Arm): number {
  return RANGE.read(options, range);
}

export function tagsOf({ name }: Arm): Text {
  return words(`tags.${name}`);
}

export function handsRefusal(duel: Duel, twoHanded: boolean): RulesRefusal | null {
  const { who } = duel;
  return twoHanded && isBoundBy(duel, who, "arms") && !isStunted(duel)
    ? forbidden("arms-bound", { who })
    : null;
}

/** Beyond close range a tethered weapon neither grapples nor disarms. */
export function tetherRefusal(duel: Duel): RulesRefusal | null {
  return bandOf(duel) === "close" ? null : forbidden("beyond-close");
}

export function armWarnings(duel: Duel, arm?: Arm): Text[] {
  const { who } = duel;
  const isBusy = lassosBy(duel, who).some((hold) => isTaut(hold, duel) && !readData(hold, "oneHanded"));
  return [
    ...(isBusy ? [words("warnings.handsFull", { who })] : []),
    ...(arm?.tethered && memoOn(duel, who, "line") ? [words("warnings.lineOut", { who })] : []),
  ];
}

/** A tethered weapon's end comes back by itself only from close range. */
export function leaveLine(duel: Duel, ledger: Ledger, { tethered }: Arm): void {
  if (tethered) ledger.setMemo(duel.who, "line", bandOf(duel) === "close" ? null : {});
}
