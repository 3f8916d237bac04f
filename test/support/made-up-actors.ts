/** Actors of our own, shaped as each system without published samples stores them. */
const item = (name: string, type: string, system) => ({
  _id: name.padEnd(16, "0").replaceAll(" ", "0"),
  name,
  type,
  system,
  effects: [],
});
const actor = (type: string, system, ...items) => ({
  name: "Brawler",
  type,
  img: "icons/svg/mystery-man.svg",
  system,
  items,
  prototypeToken: { width: 1, height: 1 },
});
const values = (given) => Object.fromEntries(Object.entries(given).map(([key, value]) => [key, { value }]));

export const MADE_UP = {
  "swords-wizardry": actor(
    "npc",
    {
      hd: "3+1*",
      hp: { value: 14, max: 15 },
      ac: { value: "5 [14]" },
      aac: { value: 10 },
      tHAC0: 16,
      tHAACB: 0,
      save: { value: 14 },
    },
    item("Bite", "weapon", { damageFormula: "1d6" }),
  ),
  ars: actor(
    "character",
    {
      attributes: {
        thaco: { value: 16 },
        ac: { value: 10 },
        size: "medium",
        hp: { value: 14, max: 15, min: -10 },
      },
      armorClass: { normal: 4 },
      abilities: { str: { value: 18, percent: 76, hit: 2 }, dex: { value: 16, defensive: -2 } },
    },
    item("Fighter", "class", { advancement: [{}, {}, {}] }),
  ),
  dcc: actor("Player", {
    abilities: values({ str: 17, agl: 8 }),
    details: { level: { value: 3 }, attackBonus: "+d5" },
    attributes: { ac: { value: "14" }, hp: { value: 14, max: 15 } },
  }),
  hyp3e: actor("npc", {
    hd: "3d8+3",
    fa: 3,
    size: "L",
    ac: { value: 6 },
    hp: { value: 14, max: 15 },
    attributes: { dex: { value: 11 } },
  }),
  pf1: actor(
    "npc",
    {
      abilities: values({ str: 16, dex: 14 }),
      attributes: { naturalAC: 3, hp: { offset: -1 }, quadruped: true },
      traits: { size: "lg" },
    },
    item("Beast", "class", { level: 3, hp: 15, bab: "high" }),
  ),
  pf2e: actor(
    "npc",
    {
      details: { level: { value: 3 } },
      abilities: { str: { mod: 4 }, dex: { mod: 1 } },
      attributes: { ac: { value: 18 }, hp: { value: 14, max: 15 } },
      traits: { size: { value: "med" } },
    },
    item("Jaws", "melee", { bonus: { value: 5 }, damageRolls: { first: { damage: "1d8+4" } } }),
  ),
  exaltedthird: actor("character", {
    attributes: values({ strength: 4, dexterity: 3 }),
    abilities: values({ brawl: 5, martialarts: 2 }),
    ...values({ parry: 4, evasion: 3 }),
    sizecategory: "standard",
    health: {
      levels: values({ zero: 1, one: 6, two: 6, four: 1, inc: 1 }),
      bashing: 0,
      lethal: 1,
      aggravated: 0,
      max: 0,
    },
  }),
  worldbuilding: actor("character", { health: { value: 14, max: 15 } }),
  "custom-system-builder": actor("character", { props: { hp: "14" } }),
};
