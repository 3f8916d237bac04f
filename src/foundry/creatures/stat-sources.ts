/** Gathers all that has a say in a creature's numbers, and stores its overrides. */
import { OverridesSchema, type Overrides, type Subject } from "../../sheets/index.ts";
import { forgetFlags, StoredFlag } from "../core/flags.ts";
import { adapter, host, worldMapping } from "../core/game-system.ts";
import { MODULE_ID } from "../core/module.ts";
import { Declined, declined } from "../core/notices.ts";
import { replaceFlag } from "../core/versions.ts";
import { appliedModifiers } from "../effects/modifiers.ts";
import { outsideOf } from "../scene/inside.ts";

const overridesFlag = new StoredFlag("overrides", OverridesSchema);

/** An unlinked token's actor is a copy. "The actor" is the one in the sidebar, which all its tokens share. */
export function sharedActor(actor: Actor): Actor {
  return game.actors.get(actor.id ?? "") ?? actor;
}

export function statSourcesOf(actor: Actor, token: TokenDocument | null): Subject {
  const read = (document: Actor | TokenDocument | null): Overrides | undefined =>
    (document && overridesFlag.read(document)?.data) ?? undefined;
  return {
    sheet: actor,
    adapter: adapter(actor),
    host,
    mapping: worldMapping(),
    overrides: { token: read(token), actor: read(sharedActor(actor)) },
    spaces: (token && outsideOf(token))?.width ?? token?._source.width ?? actor.prototypeToken.width,
    applied: appliedModifiers(actor),
  };
}

export function mayEditStats(actor: Actor | null): boolean {
  return (
    actor !== null && (game.user.isGM || (actor.isOwner && game.settings.get(MODULE_ID, "playersEditStats")))
  );
}

export async function saveOverrides(document: Actor | TokenDocument, overrides: Overrides): Promise<void> {
  if (!mayEditStats(document.documentName === "Actor" ? document : document.actor))
    throw declined("statsForbidden");
  const stored = overridesFlag.read(document);
  if (stored?.data === null) throw new Declined(stored.problem);
  await (document as Actor).update(replaceFlag(document, overridesFlag.key, overrides));
  forgetFlags(document);
}
