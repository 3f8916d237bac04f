import { highestOf, parseFormula, sum, type Traits, type Weapon } from "../engine/index.ts";

/** A melee attack, as any system's sheet can describe it. */
export interface Arm {
  readonly name: string;
  /** The English words that tell what the attack is, where its name may be in another language. */
  readonly words?: string;
  readonly damage: string;
  readonly natural: boolean;
  /** The weapon is made for two hands. */
  readonly heavy: boolean;
  /** The number of hands that the weapon keeps busy. */
  readonly hands: number;
  /** The number of these that the creature has, such as two claws. */
  readonly count: number;
  /** Attacks of different routines are alternatives. One with no routine is part of them all. */
  readonly routine?: string | undefined;
  /** The victim saves against it, and there is no roll to hit. */
  readonly isSave?: boolean;
}

const GRASPING =
  /bite|jaw|maw|beak|fang|mandible|claw|talon|rend\b|pincer|tentacle|tendril|constrict|squeeze|coil|hug\b|pseudopod|tongue|sucker|vine|grab|grasp|smother|crush/i;
const MANUFACTURED =
  /^attack$|weapon|sword|dagger|knife|club|mace|axe|spear|lance|hammer|flail|staff|pole.?arm|halberd|scimitar|javelin|trident|whip|blade|\bpike|morning.?star|glaive|harpoon|rapier|sickle|\bfork/i;
const NOT_SMALL = /club|staff|whip|javelin|spear|hammer|torch/i;

export function seemsMade(name: string): boolean {
  return MANUFACTURED.test(name);
}

/** A roll is a sum of dice, so `1d6*10` becomes `10d6`, which has the same range and average. */
function withoutMultiplier(damage: string): string {
  return damage.replace(
    /^(\d{1,2})d(\d+) ?[*x×] ?(\d{1,2})$/i,
    (_, count: string, sides: string, times: string) => `${Number(count) * Number(times)}d${sides}`,
  );
}

/**
 * Guesses whether an attack is natural, where the system does not say. A monster's is, unless it is named like a
 * weapon.
 */
function seemsNatural(name: string, isMonster: boolean): boolean {
  return !seemsMade(name) && (isMonster || GRASPING.test(name));
}

/** Reads a weapon from the usual sheet, which gives a name, a damage formula and little else. */
export function plainArm(
  name: string,
  damage: string,
  isMonster: boolean,
  heavy = /two.?hand/i.test(name),
): Arm {
  return {
    name,
    damage: withoutMultiplier(damage),
    natural: seemsNatural(name, isMonster),
    heavy,
    hands: heavy ? 2 : 1,
    count: 1,
  };
}

/** Guesses a shield from its name, in a system whose armour items have no kind. */
export function seemsShield({ name }: { name: string }): boolean {
  return /shield|buckler/i.test(name);
}

function topDamage({ damage }: Arm): number | null {
  const formula = parseFormula(damage);
  return formula && highestOf(formula);
}

function wordsOf({ name, words }: Arm): string {
  return words ?? name;
}

function kindOf(arm: Arm): Weapon["kind"] {
  if (arm.natural) return "natural";
  if (arm.heavy) return "large";
  if (/dagger|knife/i.test(wordsOf(arm))) return "small";
  return (topDamage(arm) ?? Infinity) <= 4 && !NOT_SMALL.test(wordsOf(arm)) ? "small" : "medium";
}

function hardest(arms: readonly Arm[]): Arm | undefined {
  return arms.toSorted((a, b) => (topDamage(b) ?? 0) - (topDamage(a) ?? 0))[0];
}

/** Returns the most of these attacks that the creature makes in one round. */
function mostAtOnce(arms: readonly Arm[]): number {
  const countIn = ({ routine }: Arm): number =>
    sum(arms.filter((arm) => !arm.routine || arm.routine === routine).map(({ count }) => count));
  return Math.max(0, ...arms.map(countIn));
}

/** A creature fights with its hardest-hitting attack that can grasp, or else with its hardest-hitting one. */
export function armTraits(
  arms: readonly Arm[],
  { shield, isMonster, hasHands }: { shield: boolean; isMonster: boolean; hasHands?: boolean },
): Pick<Traits, "weapon" | "freeHands" | "graspingLimbs" | "attacks"> {
  const grasping = arms.filter((arm) => arm.natural && GRASPING.test(wordsOf(arm)));
  const strikes = arms.filter(({ isSave }) => !isSave);
  const used = hardest(strikes.filter((arm) => grasping.includes(arm))) ?? hardest(strikes) ?? hardest(arms);
  const carried = hardest(arms.filter(({ natural }) => !natural));
  const isBeast = isMonster && !hasHands && grasping.length > 0 && !carried;
  return {
    weapon: used
      ? {
          name: used.name,
          kind: kindOf(used),
          hands: used.natural ? 0 : used.heavy ? 2 : 1,
          damage: topDamage(used) === null ? null : used.damage,
        }
      : null,
    freeHands: isBeast ? 0 : Math.max(0, 2 - (carried?.hands ?? 0) - Number(shield)),
    attacks: Math.max(1, mostAtOnce(arms.filter(({ natural }) => natural))),
    graspingLimbs: mostAtOnce(grasping),
  };
}
