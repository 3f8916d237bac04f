import { isV14, session } from "./session.ts";
import { strict } from "./strict.ts";
import { systemFor } from "./systems/index.ts";

export const gameSystem = systemFor(session.system);

const CORE_STATUSES = {
  dead: "Dead",
  unconscious: "Unconscious",
  stun: "Stunned",
  prone: "Prone",
  restrain: "Restrained",
};

export const CONFIG = strict("CONFIG", {
  statusEffects: Object.entries(CORE_STATUSES).map(([id, name]) => ({
    id,
    name,
    img: `icons/svg/${id}.svg`,
  })),
  TextEditor: strict("CONFIG.TextEditor", { enrichers: [] }),
  specialStatusEffects: { DEFEATED: "dead" },
  Dice: strict("CONFIG.Dice", { randomUniform: Math.random }),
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
