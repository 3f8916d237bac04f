/** Every difference between Foundry v13 and v14. The types describe v13, so v14's members are reached by casts. */
import { MODULE_ID, rawFlag } from "./module.ts";

export const MODES = ["public", "gm", "blind", "self"] as const;
export type Mode = (typeof MODES)[number];

const SHOW_ICON_NEVER = 0;
const SHOW_ICON_ALWAYS = 2;

function isV14(): boolean {
  return game.release.generation >= 14;
}

interface Operators {
  ForcedReplacement: { create(value: object): object };
  ForcedDeletion: new () => object;
}

function operators(): Operators {
  return (foundry.data as unknown as { operators: Operators }).operators;
}

/** Who should see this user's rolls. v13 spells the modes `gmroll` and so on, and v14 adds `ic`, which is public. */
export function currentMode(): Mode {
  const setting = String(game.settings.get("core", (isV14() ? "messageMode" : "rollMode") as "rollMode"));
  return MODES.find((mode) => setting === mode || setting === `${mode}roll`) ?? "public";
}

/** Update data that replaces the object under a key, where a plain update would merge into it. */
export function replacement(parent: string, key: string, value: object): Record<string, unknown> {
  return isV14()
    ? { [`${parent}.${key}`]: operators().ForcedReplacement.create(value) }
    : { [`${parent}.==${key}`]: value };
}

/** Update data that sets one of Clinch's flags whole. */
export function replaceFlag(
  document: { readonly flags: object },
  key: string,
  value: object,
): Record<string, unknown> {
  const path = `flags.${MODULE_ID}`;
  return rawFlag(document, key) === undefined ? { [`${path}.${key}`]: value } : replacement(path, key, value);
}

/** Effect data that keeps the icon on the token. v13 does so for any status. */
export function iconAlwaysShown(): { showIcon?: number } {
  return isV14() ? { showIcon: SHOW_ICON_ALWAYS } : {};
}

/** Effect data that shows or hides a status's icon. v13 cannot hide one. */
export function iconShown(isShown: boolean): { showIcon?: number } {
  return isV14() ? { showIcon: isShown ? SHOW_ICON_ALWAYS : SHOW_ICON_NEVER } : {};
}

export interface EffectChange {
  readonly key: string;
  readonly type: "add" | "multiply" | "override";
  readonly value: string;
  /** Higher is later. Without it, multiplying comes before adding. */
  readonly priority?: number;
}

export function effectChanges(changes: readonly EffectChange[]): object {
  if (isV14()) return { system: { changes } };
  const { ADD, MULTIPLY, OVERRIDE } = CONST.ACTIVE_EFFECT_MODES;
  const modes = { add: ADD, multiply: MULTIPLY, override: OVERRIDE };
  return { changes: changes.map(({ type, ...change }) => ({ ...change, mode: modes[type] })) };
}

/** An effect's changes as they are stored. One of a kind that Clinch never makes has no `type` on v13. */
export function storedChanges({
  _source,
}: ActiveEffect): readonly { key: string; type: string | undefined; value: string }[] {
  if (isV14()) return (_source as unknown as { system: { changes: EffectChange[] } }).system.changes;
  const { ADD, MULTIPLY, OVERRIDE } = CONST.ACTIVE_EFFECT_MODES;
  const types: Record<number, string> = { [ADD]: "add", [MULTIPLY]: "multiply", [OVERRIDE]: "override" };
  return _source.changes.map(({ key, mode, value }) => ({ key, type: types[mode], value }));
}

/** Update data that deletes a key. */
export function deletion(parent: string, key: string): Record<string, unknown> {
  return isV14()
    ? { [`${parent}.${key}`]: new (operators().ForcedDeletion)() }
    : { [`${parent}.-=${key}`]: null };
}

/** The part of a waypoint that puts a token on a level. */
export function onLevel(level: string | null): { level?: string } {
  return level === null ? {} : { level };
}

export function levelOf(token: TokenDocument): string | null {
  return isV14() ? (token._source as unknown as { level: string }).level : null;
}

/** In spaces. A creature is as tall as it is wide, unless v14's `depth` has been changed from its default of 1. */
export function heightOf({ _source }: TokenDocument): number {
  const { depth = 1 } = _source as { depth?: number };
  return depth === 1 ? _source.width : depth;
}

export function levelsOfWall(wall: WallDocument): string[] {
  return isV14() ? [...(wall as unknown as { levels: Set<string> }).levels] : [];
}
