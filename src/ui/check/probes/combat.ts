import { actingIn, combatOf, findCombatant, orderIn } from "../../../foundry/scene/combat.ts";
import { Untried } from "../deadline.ts";
import { ensure, type Probes } from "../probe.ts";
import type { Scratch } from "../scratch.ts";

type TurnArguments = [Combat, Combat.HistoryData, Combat.HistoryData];

/** The scratch combat is never active, so no tracker shows it. */
async function fightOfTwo(scratch: Scratch): Promise<{ combat: Combat; scene: Scene; order: string[] }> {
  // Other modules take any combat's start or end for that of the table's fight.
  if (game.combats.some(({ started, scene }) => started && scene !== scratch.scene))
    throw new Untried("inCombat");
  const scene = scratch.requireScene();
  const tokens = [await scratch.token(), await scratch.token()];
  const combat = await scratch.create(Combat.implementation, { scene: scene.id, active: false });
  await combat.createEmbeddedDocuments(
    "Combatant",
    tokens.map(({ id, actorId }, index) => ({
      tokenId: id,
      sceneId: scene.id,
      actorId,
      initiative: 2 - index,
      hidden: true,
    })),
  );
  return { combat, scene, order: tokens.map(({ id }) => id) };
}

export const COMBAT_PROBES: Probes = {
  async turns(scratch) {
    const { combat, scene, order } = await fightOfTwo(scratch);
    ensure("Combat#turns", orderIn(combat, scene).toSorted(), order.toSorted());
    // Plain updates, since the tracker's own calls play sounds and advance the world's time.
    await scratch.heard(
      "updateCombat",
      (updated: Combat, changed: object) => updated === combat && "round" in changed,
      () => combat.update({ round: 1, turn: 0 }),
    );
    const [, prior, current] = await scratch.heard<TurnArguments>(
      "combatTurnChange",
      (changed, _, { turn }) => changed === combat && turn === 1,
      () => combat.update({ turn: 1 }),
    );
    ensure(
      "combatTurnChange",
      [prior.tokenId, current.tokenId, current.round],
      [...orderIn(combat, scene), 1],
    );
    ensure("Combat#combatant", combat.combatant?.tokenId, current.tokenId);
    ensure("Combatant#group", actingIn(combat, scene, current.combatantId).includes(current.tokenId ?? ""));
    ensure("Combat#started", combatOf(scene, order) === combat);
    await scratch.heard(
      "deleteCombat",
      (deleted: Combat) => deleted === combat,
      () => combat.delete(),
    );
  },

  async initiative(scratch) {
    const { combat } = await fightOfTwo(scratch);
    const id = combat.combatants.contents[0]?.id ?? "";
    await scratch.heard(
      "updateCombatant",
      (changed: Combatant) => changed.id === id,
      () => combat.setInitiative(id, -3),
    );
    ensure("Combat#setInitiative", findCombatant(id)?.initiative, -3);
  },
};
