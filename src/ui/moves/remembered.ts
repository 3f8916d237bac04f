/** The switches that this user last chose for each move. */
import * as v from "valibot";
import { ValuesSchema, type Values } from "../../engine/index.ts";
import { MODULE_ID } from "../../foundry/core/module.ts";

const Remembered = v.fallback(v.record(v.string(), ValuesSchema), {});

function all(): Record<string, Values> {
  return v.parse(Remembered, game.settings.get(MODULE_ID, "remembered"));
}

export function rememberedSwitches(ruleset: string, move: string): Values {
  return all()[`${ruleset}:${move}`] ?? {};
}

export async function rememberSwitches(ruleset: string, move: string, chosen: Values): Promise<void> {
  if (Object.keys(chosen).length === 0) return;
  const switches = { ...rememberedSwitches(ruleset, move), ...chosen };
  await game.settings.set(MODULE_ID, "remembered", { ...all(), [`${ruleset}:${move}`]: switches });
}
