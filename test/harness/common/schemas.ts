/** The fields that each stand-in document has, with their types and defaults. */
import { boolean, choice, id, image, list, name, number, object, schema, text, uuid } from "./fields.ts";
import { merge, randomID } from "./merge.ts";

const integer = (initial, limits = {}) => number(initial, { integer: true, ...limits });
const ownership = () => object({ default: 0 });

const SCHEMAS = {
  User: () => ({ name: name(), role: choice(1, [0, 1, 2, 3, 4]), hotbar: object(), permissions: object() }),
  Macro: () => ({
    name: name(),
    type: choice("chat", ["chat", "script"]),
    command: text(),
    img: image(),
    author: id(),
    ownership: ownership(),
  }),
  JournalEntry: () => ({ name: name(), pages: list(), ownership: ownership() }),
  Actor: () => ({
    name: name(),
    type: text(),
    img: text(),
    system: object(),
    items: list(),
    effects: list(),
    ownership: ownership(),
    prototypeToken: object(),
  }),
  Item: () => ({ name: name(), img: image(), type: text(), system: object(), effects: list() }),
  ActiveEffect: (v14) => ({
    name: name(),
    img: image(),
    description: text(),
    statuses: list(name()),
    disabled: boolean(),
    origin: v14 ? uuid() : text(null),
    transfer: boolean(),
    ...(v14
      ? { showIcon: choice(1, [0, 1, 2]), system: schema({ changes: list() }) }
      : { changes: list(schema({ key: text(), value: text(), mode: integer(2), priority: number(null) })) }),
  }),
  Scene: () => ({
    name: name(),
    active: boolean(),
    navigation: boolean(true),
    tokenVision: boolean(true),
    width: integer(1400, { positive: true }),
    height: integer(1000, { positive: true }),
    padding: number(0, { min: 0, max: 0.5 }),
    tokens: list(),
    walls: list(),
    regions: list(),
    grid: schema({
      type: choice(1, [0, 1, 2, 3, 4, 5]),
      size: integer(100, { min: 20 }),
      distance: number(5, { positive: true }),
      units: text("ft"),
      diagonals: choice(0, [0, 1, 2, 3, 4, 5, 6]),
    }),
  }),
  Token: (v14) => ({
    name: text(),
    actorId: id(),
    actorLink: boolean(),
    delta: object({ effects: [] }),
    texture: schema({ src: text(null) }),
    x: integer(0),
    y: integer(0),
    elevation: number(0),
    width: number(1, { positive: true }),
    height: number(1, { positive: true }),
    sort: integer(0),
    hidden: boolean(),
    disposition: choice(-1, [-2, -1, 0, 1]),
    displayName: choice(0, [0, 10, 20, 30, 40, 50]),
    ...(v14 ? { level: id("defaultLevel0000"), depth: number(1, { min: 0 }) } : {}),
  }),
  Wall: (v14) => ({
    c: list(integer(0), 4),
    move: choice(20, [0, 20]),
    door: choice(0, [0, 1, 2]),
    ds: choice(0, [0, 1, 2]),
    dir: choice(0, [0, 1, 2]),
    ...(v14 ? { levels: list(id()) } : {}),
  }),
  Region: () => ({ name: name(), shapes: list(), behaviors: list() }),
  ChatMessage: () => ({
    author: id(),
    content: text(),
    type: text("base"),
    system: object(),
    flavor: text(),
    rolls: list(),
    speaker: object(),
    whisper: list(id()),
    blind: boolean(),
    timestamp: number(Date.now()),
  }),
  Combat: () => ({
    scene: id(),
    active: boolean(true),
    round: integer(0, { min: 0 }),
    turn: integer(null, { min: 0 }),
    combatants: list(),
    groups: list(),
  }),
  CombatantGroup: () => ({ name: text(), initiative: number(null) }),
  Combatant: () => ({
    tokenId: id(),
    sceneId: id(),
    actorId: id(),
    initiative: number(null),
    hidden: boolean(),
    defeated: boolean(),
    group: id(),
  }),
};

function schemaOf(type: string, generation: number) {
  return schema({ _id: id(), flags: object(), ...SCHEMAS[type](generation >= 14) });
}

export function fieldsOf(type: string, generation: number): string[] {
  return Object.keys(schemaOf(type, generation).initial);
}

export function checkFields(type: string, data, generation: number): void {
  const fields = fieldsOf(type, generation);
  const unknown = Object.keys(data).find((key) => !fields.includes(key));
  if (unknown) throw new Error(`The stand-in's ${type} has no field "${unknown}" in v${generation}.`);
}

/** Casts the fields that are given, and throws a ValidationError for one that is still not valid. */
export function cleaned(type: string, data, generation: number) {
  checkFields(type, data, generation);
  return schemaOf(type, generation).clean(data, type);
}

export function withDefaults(type: string, data, generation: number) {
  const document = merge(schemaOf(type, generation).initial, cleaned(type, data, generation));
  return { ...document, _id: data._id ?? randomID() };
}
