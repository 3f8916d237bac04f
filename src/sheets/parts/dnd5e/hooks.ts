/** The dnd5e hooks that cannot wait for code to be fetched. */
import type { SheetItem } from "../../adapter.ts";
import { at, textAt } from "../../reading.ts";
import type { SystemPart, Table } from "../../system-part.ts";
import { isGrappleShove } from "../../systems/dnd5e-items.ts";
import { speakerOf } from "../speaker.ts";
import { originIdOf, rollTypeOf, targetsOf } from "./cards.ts";

/** This module gives Grappled and Restrained their effect on attacks, with its own reasons. */
const AUTOMATES_CONDITIONS = "automated-conditions-5e";

/** The system cancels advantage against disadvantage, so neither is ever set to false. */
function changeAttack(table: Table, config: object, message: unknown): void {
  if (table.isModuleActive(AUTOMATES_CONDITIONS)) return;
  const data = at(message, "data") as { flags?: object } | undefined;
  const by = at(data, "speaker") ? speakerOf(data) : textAt(config, "subject.actor.uuid");
  const change = table.changeToAttack(
    by,
    targetsOf(data).map(({ who }) => who),
  );
  if (!change) return;
  if (change.advantage) Object.assign(config, { advantage: true });
  if (change.disadvantage) Object.assign(config, { disadvantage: true });
  if (data) data.flags = { ...data.flags, ...change.flags };
}

/** Midi-QOL checks hits itself, and keeps the attack on the card that the item's use made. */
function noteMidiHits(table: Table, workflow: unknown): void {
  const uuids = (key: string): string[] =>
    [...((at(workflow, `${key}.documents`) ?? at(workflow, key) ?? []) as Iterable<unknown>)].map((token) =>
      "document" in (token as object) ? textAt(token, "document.uuid") : textAt(token, "uuid"),
    );
  const hit = uuids("hitTargets");
  const on = [...new Set([...uuids("targets"), ...hit])].map((who) => ({ who, isHit: hit.includes(who) }));
  table.noteHits(textAt(workflow, "itemCardUuid"), on);
}

export const dnd5ePart: SystemPart = {
  listen(table) {
    table.on("dnd5e.preRollAttack", (config, _dialog, message) =>
      changeAttack(table, config as object, message),
    );
    table.on("dnd5e.preUseActivity", (activity) => {
      if (!isGrappleShove(activity, at(activity, "item") as SheetItem)) return true;
      return !table.takeOver({
        type: "move",
        by: textAt(activity, "actor.uuid"),
        moves: ["grapple", "shove"],
      });
    });
    table.on("midi-qol.AttackRollComplete", (workflow) => noteMidiHits(table, workflow));
  },
  mayReport: (message) =>
    rollTypeOf(message) === "attack" || (rollTypeOf(message) === "save" && originIdOf(message) !== ""),
  play: async () => (await import("./play.ts")).dnd5ePlay,
};
