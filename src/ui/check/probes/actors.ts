import { STATUSES, sum } from "../../../engine/index.ts";
import { holderOf } from "../../../foundry/adoption.ts";
import { hitPointsOf, owns } from "../../../foundry/creatures.ts";
import { adapter, host } from "../../../foundry/game-system.ts";
import { addMarks, removeMarks } from "../../../foundry/marks.ts";
import { planModifiers } from "../../../foundry/modifiers.ts";
import { isOwnWrite, MODULE_ID, rawFlag } from "../../../foundry/module.ts";
import { modifierMark } from "../../../foundry/reconcile.ts";
import { conditionsOf, marksShowing, statusMark, toggleCondition } from "../../../foundry/statuses.ts";
import { sharedActor } from "../../../foundry/subjects.ts";
import { iconAlwaysShown } from "../../../foundry/versions.ts";
import { numberAt } from "../../../sheets/index.ts";
import { ensure, Untried, type Probes } from "../probe.ts";

const OWNER = 3;

export const ACTOR_PROBES: Probes = {
  async ownership(scratch) {
    const players = game.users.filter(({ isGM }) => !isGM);
    if (players.length === 0) throw new Untried("noPlayers");
    const { token } = await scratch.creature();
    for (const player of players) {
      ensure("testUserPermission", owns(player, token), false);
      const own = game.actors.find(({ ownership }) => ownership[player.id] === OWNER);
      if (own) ensure("testUserPermission", own.testUserPermission(player, "OWNER") && own.hasPlayerOwner);
    }
  },

  async statuses(scratch) {
    // This throws for a status that the world does not know.
    await Promise.all(STATUSES.map((status) => statusMark(status)));
    const { actor } = await scratch.creature();
    const data = await statusMark("grappled");
    await addMarks(actor, [{ ...data, flags: { ...data.flags, [MODULE_ID]: { probe: true } } }]);
    const marks = marksShowing(actor, "grappled").filter((mark) => rawFlag(mark, "probe"));
    ensure("createEmbeddedDocuments", marks.length, 1);
    for (const [key, value] of adapter().itemStatuses ? [] : Object.entries(iconAlwaysShown()))
      ensure(`ActiveEffect#${key}`, Reflect.get(marks[0] ?? {}, key), value);
    ensure(
      "ActorDelta",
      marksShowing(sharedActor(actor), "grappled").some((mark) => rawFlag(mark, "probe")),
      false,
    );
    const hook = `delete${marks[0]?.documentName ?? ""}`;
    const [, options] = await scratch.heard<[Item, object]>(
      hook,
      (mark) => mark.id === marks[0]?.id,
      () => removeMarks(actor, marks),
    );
    ensure(`${hook}: options`, isOwnWrite(options));
  },

  async conditions(scratch) {
    const { actor } = await scratch.creature();
    for (const isOn of [true, false]) {
      await toggleCondition(actor, "prone", isOn);
      ensure("toggleStatusEffect", marksShowing(actor, "prone").length > 0, isOn);
    }
    ensure("Actor#statuses", conditionsOf(actor).includes("prone"), false);
  },

  async origin(scratch) {
    if (adapter().itemStatuses) throw new Untried("noEffects");
    const [holder, held] = [await scratch.creature(), await scratch.creature()];
    const data = await statusMark("grappled");
    await addMarks(held.actor, [{ ...data, origin: holder.actor.uuid }]);
    const [mark] = marksShowing(held.actor, "grappled");
    ensure(
      "ActiveEffect#origin",
      mark && holderOf(scratch.requireScene(), held.token, mark)?.id,
      holder.token.id,
    );
  },

  async modifiers(scratch) {
    const { actor } = await scratch.creature();
    const armour = (): number | null => adapter(actor).traits(actor, host).ac ?? null;
    const before = armour();
    const plan = planModifiers(actor, { ac: -2, attack: 0, immobile: false, halfSpeed: false }, new Set());
    if (before === null || plan.applied.ac === 0) throw new Untried("noArmour");
    await addMarks(actor, [modifierMark(plan)]);
    ensure("ActiveEffect changes", armour(), before + plan.applied.ac);
  },

  async damage(scratch) {
    const { token, actor } = await scratch.creature();
    const before = hitPointsOf(token);
    if (!adapter(actor).damage || before === null || before < 2) throw new Untried("noHitPoints");
    const pools = (): number[] =>
      Object.keys(adapter(actor).pools ?? {}).map((path) => numberAt(token.actor?.system, path) ?? 0);
    const full = pools();
    await adapter(actor).damage?.(actor, 1, host, token, true);
    // Temporary hit points may take the blow, and some games count wounds upward.
    ensure("damage", sum(pools().map((now, index) => Math.abs(now - (full[index] ?? 0)))) > 0);
  },
};
