import { highestOf, parseFormula, sum, type Traits, type Weapon } from "../engine/index.ts";

/** A melee attack, as any system's sheet can describe it. */
export interface Arm {
  readonly name: string;
  readonly damage: string;
  readonly natural: boolean;
  /** The weapon is made for two hands. */
  readonly heavy: boolean;
  /** The number of hands that the weapon keeps busy. */
  readonly hands: number;
  /** The number of these that the creature has, such as two claws. */
  readonly count: number;
}

const GRASPING =
  /bite|jaw|maw|beak|fang|mandible|claw|talon|rend\b|pincer|tentacle|tendril|constrict|squeeze|coil|hug\b|pseudopod|tongue|sucker|vine|grab|grasp|smother|crush/i;
const MANUFACTURED =
  /^attack$|weapon|sword|dagger|knife|club|mace|axe|spear|lance|hammer|flail|staff|pole.?arm|halberd|scimitar|javelin|trident|whip|blade|pike|morning.?star/i;
const NOT_SMALL = /club|staff|whip|javelin|spear|hammer|torch/i;

/**
 * Guesses whether an attack is natural, where the system does not say. A monster's is, unless it is named like a
 * weapon.
 */
function seemsNatural(name: string, isMonster: boolean): boolean {
  return !MANUFACTURED.test(name) && (isMonster || GRASPING.test(name));
}

/** Reads a weapon from the usual sheet, which gives a name, a damage formula and little else. */
export function plainArm(
  name: string,
  damage: string,
  isMonster: boolean,
  heavy = /two.?hand/i.test(name),
): Arm {
  return { name, damage, natural: seemsNatural(name, isMonster), heavy, hands: heavy ? 2 : 1, count: 1 };
}

/** Guesses a shield from its name, in a system whose armour items have no kind. */
export function seemsShield({ name }: { name: string }): boolean {
  return /shield|buckler/i.test(name);
}

function topDamage({ damage }: Arm): number | null {
  const formula = parseFormula(damage);
  return formula && highestOf(formula);
}

function kindOf(arm: Arm): Weapon["kind"] {
  if (arm.natural) return "natural";
  if (arm.heavy) return "large";
  if (/dagger|knife/i.test(arm.name)) return "small";
  return (topDamage(arm) ?? Infinity) <= 4 && !NOT_SMALL.test(arm.name) ? "small" : "medium";
}

function hardest(arms: readonly Arm[]): Arm | undefined {
  return arms.toSorted((a, b) => (topDamage(b) ?? 0) - (topDamage(a) ?? 0))[0];
}

/** A creature fights with its hardest-hitting attack that can grasp, or else with its hardest-hitting one. */
export function armTraits(
  arms: readonly Arm[],
  { shield, isMonster }: { shield: boolean; isMonster: boolean },
): Pick<Traits, "weapon" | "freeHands" | "graspingLimbs" | "attacks"> {
  const grasping = arms.filter(({ natural, name }) => natural && GRASPING.test(name));
  const used = hardest(grasping) ?? hardest(arms);
  const carried = hardest(arms.filter(({ natural }) => !natural));
  const isBeast = isMonster && grasping.length > 0 && !carried;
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
    attacks: Math.max(1, sum(arms.filter(({ natural }) => natural).map(({ count }) => count))),
    graspingLimbs: sum(grasping.map(({ count }) => count)),
  };
}
