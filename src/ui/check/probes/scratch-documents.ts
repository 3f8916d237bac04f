/** The probes that make the documents that later probes work on. */
import { adapter, host } from "../../../foundry/core/game-system.ts";
import { Untried } from "../deadline.ts";
import { ensure, type Probes } from "../probe.ts";
import { SPACE } from "../scratch.ts";

function canBeHurt(actor: Actor): boolean {
  try {
    return (adapter(actor).traits(actor, host).hp ?? 0) > 1;
  } catch {
    // The part of the report about sheets says why.
    return false;
  }
}

export const DOCUMENT_PROBES: Probes = {
  async scene(scratch) {
    // Foundry would activate the new scene, for everybody.
    if (!game.scenes.some(({ active }) => active)) throw new Untried("noActiveScene");
    const grid = { type: CONST.GRID_TYPES.SQUARE, size: SPACE, distance: 5, units: "ft" };
    const size = { width: 10 * SPACE, height: 30 * SPACE, padding: 0 };
    const data = { name: scratch.name, active: false, navigation: false, grid, ...size };
    scratch.scene = await scratch.create(Scene.implementation, data);
    ensure("Scene#active", scratch.scene.active, false);
  },

  async actor(scratch) {
    const living = game.actors.filter(canBeHurt);
    const model =
      living.find(({ hasPlayerOwner }) => !hasPlayerOwner) ?? living[0] ?? game.actors.contents[0];
    if (!model) throw new Untried("noActors");
    const { type, system, items } = model.toObject() as Record<string, unknown>;
    const data = { name: scratch.name, type, system, items, ownership: { default: 0 } };
    scratch.actor = await scratch.create(Actor.implementation, data);
    ensure("Actor#hasPlayerOwner", scratch.actor.hasPlayerOwner, false);
  },
};
