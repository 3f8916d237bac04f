/** Stats that mean the same in any ruleset. */
import type { Stat } from "../contract/stat.ts";
import { SIZES, type Size } from "../state/size.ts";
import type { Weapon } from "../state/traits.ts";

export const BONUS = { type: "number", default: 0, min: -50, max: 50 } as const;

export const HIT_POINTS: Stat<number | null> = {
  type: "number",
  default: null,
  min: -1e6,
  max: 1e6,
  fallback: null,
  mirrorsTrait: true,
  read: ({ hp }) => hp ?? undefined,
};

export const SIZE: Stat<Size> = {
  type: "choice",
  of: SIZES,
  default: "medium",
  mirrorsTrait: true,
  read: ({ size }) => size ?? undefined,
};

export const WEAPON_KIND: Stat<Weapon["kind"] | "none"> = {
  type: "choice",
  of: ["none", "natural", "small", "medium", "large"],
  default: "none",
  read: ({ weapon }) => weapon?.kind,
};

export const WEAPON_NAME: Stat<string> = { type: "text", default: "", read: ({ weapon }) => weapon?.name };
