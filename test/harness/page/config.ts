import { isV14, session } from "./session.ts";
import { strict } from "./strict.ts";
import { systemFor } from "./systems/index.ts";

export const gameSystem = systemFor(session.system);

const CORE_STATUSES = {
  dead: "Dead",
  unconscious: "Unconscious",
  sleep: "Asleep",
  stun: "Stunned",
  prone: "Prone",
  restrain: "Restrained",
  paralysis: "Paralyzed",
};

/** v14's list is still an array, but each entry can also be read, set and deleted by its id. */
function alsoById(entries) {
  const indexOf = (key) => entries.findIndex((entry) => entry?.id === key);
  const isId = (key) => typeof key === "string" && !(key in entries) && !/^\d+$/.test(key);
  return new Proxy(entries, {
    get: (_, key) => entries[isId(key) ? indexOf(key) : key],
    has: (_, key) => key in entries || indexOf(key) >= 0,
    set(_, key, entry) {
      if (!isId(key)) return Reflect.set(entries, key, entry);
      return Reflect.set(entries, indexOf(key) < 0 ? entries.length : indexOf(key), entry);
    },
    deleteProperty(_, key) {
      const index = isId(key) ? indexOf(key) : Number(key);
      if (index >= 0) entries.splice(index, 1);
      return true;
    },
  });
}

const coreStatuses = Object.entries(CORE_STATUSES).map(([id, name]) => ({
  id,
  name,
  img: `icons/svg/${id}.svg`,
}));

const MOVEMENT_ACTIONS = ["walk", "fly", "swim", "burrow", "crawl", "climb", "jump", "blink", "displace"];
const actions = Object.fromEntries(
  MOVEMENT_ACTIONS.map((action) => [action, { teleport: ["blink", "displace"].includes(action) }]),
);

export const CONFIG = strict("CONFIG", {
  statusEffects: isV14 ? alsoById(coreStatuses) : coreStatuses,
  Token: strict("CONFIG.Token", { movement: strict("CONFIG.Token.movement", { actions }) }),
  TextEditor: strict("CONFIG.TextEditor", { enrichers: [] }),
  specialStatusEffects: { DEFEATED: "dead" },
  sounds: strict("CONFIG.sounds", { dice: "sounds/dice.wav" }),
  Dice: strict("CONFIG.Dice", { randomUniform: Math.random, rolls: gameSystem.rollClasses ?? [] }),
});

const tables = {
  MOVEMENT_DIRECTIONS: {
    UP: 1,
    DOWN: 2,
    LEFT: 4,
    RIGHT: 8,
    UP_LEFT: 5,
    UP_RIGHT: 9,
    DOWN_LEFT: 6,
    DOWN_RIGHT: 10,
  },
  GRID_TYPES: { GRIDLESS: 0, SQUARE: 1, HEXODDR: 2 },
  TOKEN_DISPLAY_MODES: { NONE: 0, CONTROL: 10, OWNER_HOVER: 20, HOVER: 30, OWNER: 40, ALWAYS: 50 },
  TOKEN_DISPOSITIONS: { SECRET: -2, HOSTILE: -1, NEUTRAL: 0, FRIENDLY: 1 },
  ...(isV14 ? {} : { ACTIVE_EFFECT_MODES: { MULTIPLY: 1, ADD: 2, OVERRIDE: 5 } }),
  WALL_MOVEMENT_TYPES: { NONE: 0, NORMAL: 20 },
  WALL_DOOR_TYPES: { NONE: 0, DOOR: 1, SECRET: 2 },
  WALL_DOOR_STATES: { CLOSED: 0, OPEN: 1, LOCKED: 2 },
};
export const CONST = strict(
  "CONST",
  Object.fromEntries(Object.entries(tables).map(([name, table]) => [name, strict(name, table)])),
);

/** The core setting that says who sees a user's rolls, and its values. */
export const ROLL_MODE = {
  key: isV14 ? "messageMode" : "rollMode",
  values: ["public", "gm", "blind", "self"].map((mode) => (isV14 ? mode : `${mode}roll`)),
};
