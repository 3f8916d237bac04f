/** The fields that each stand-in document has, with their defaults. */
import { merge, randomID } from "./merge.ts";

const SCHEMAS = {
  User: () => ({ name: "", role: 1, hotbar: {}, permissions: {} }),
  Macro: () => ({ name: "", type: "chat", command: "", img: "", author: null, ownership: { default: 0 } }),
  JournalEntry: () => ({ name: "", pages: [], ownership: { default: 0 } }),
  Actor: () => ({
    name: "",
    type: "",
    img: "",
    system: {},
    items: [],
    effects: [],
    ownership: { default: 0 },
    prototypeToken: {},
  }),
  Item: () => ({ name: "", img: "", type: "", system: {}, effects: [] }),
  ActiveEffect: (v14) => ({
    ...{ name: "", img: null, description: "", statuses: [], disabled: false, origin: null, transfer: false },
    ...(v14 ? { showIcon: 1, system: { changes: [] } } : { changes: [] }),
  }),
  Scene: () => ({
    ...{
      name: "",
      active: false,
      navigation: true,
      tokenVision: true,
      width: 1400,
      height: 1000,
      padding: 0,
      tokens: [],
      walls: [],
    },
    grid: { type: 1, size: 100, distance: 5, units: "ft", diagonals: 0 },
  }),
  Token: (v14) => ({
    ...{ name: "", actorId: null, actorLink: false, delta: { effects: [] }, texture: { src: null } },
    ...{ x: 0, y: 0, elevation: 0, width: 1, height: 1, hidden: false, disposition: -1, displayName: 0 },
    ...(v14 ? { level: "defaultLevel0000" } : {}),
  }),
  Wall: (v14) => ({ c: [0, 0, 0, 0], move: 20, door: 0, ds: 0, dir: 0, ...(v14 ? { levels: [] } : {}) }),
  ChatMessage: () => ({
    author: null,
    content: "",
    speaker: {},
    whisper: [],
    blind: false,
    timestamp: Date.now(),
  }),
  Combat: () => ({ scene: null, active: true, round: 0, turn: null, combatants: [] }),
  Combatant: () => ({
    tokenId: null,
    sceneId: null,
    actorId: null,
    initiative: null,
    hidden: false,
    defeated: false,
    group: null,
  }),
};

export function fieldsOf(type: string, generation: number): string[] {
  return ["_id", "flags", ...Object.keys(SCHEMAS[type](generation >= 14))];
}

export function checkFields(type: string, data, generation: number): void {
  const fields = fieldsOf(type, generation);
  const unknown = Object.keys(data).find((key) => !fields.includes(key));
  if (unknown) throw new Error(`The stand-in's ${type} has no field "${unknown}" in v${generation}.`);
}

export function withDefaults(type: string, data, generation: number) {
  checkFields(type, data, generation);
  const document = merge({ flags: {}, ...SCHEMAS[type](generation >= 14) }, data);
  return { ...document, _id: data._id ?? randomID() };
}
