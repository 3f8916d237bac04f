/** Made-up pf2e actors, as the stand-in stores them. */
import { randomID } from "../harness/common/merge.ts";

export const item = (name: string, type: string, system = {}) => ({
  _id: randomID(),
  name,
  type,
  system,
  effects: [],
});

export const condition = (slug: string) => item(slug, "condition", { slug });

/** Level 5: Athletics +13, Acrobatics +1, Fortitude +11, Reflex +10, a fist at +11, and AC 20. */
export function fighter(items = [], athletics = 2) {
  return {
    name: "Fighter",
    type: "character",
    img: "table/art/wrestler.svg",
    prototypeToken: { width: 1, height: 1 },
    system: {
      details: { level: { value: 5 } },
      abilities: { str: { mod: 4 }, dex: { mod: 1 }, con: { mod: 2 } },
      attributes: { ac: { value: 20 }, hp: { value: 60, max: 60 } },
      skills: { athletics: { rank: athletics } },
      saves: { fortitude: { rank: 2 }, reflex: { rank: 2 } },
      traits: { size: { value: "med" }, value: ["humanoid"] },
    },
    items,
  };
}
