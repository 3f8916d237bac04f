import { STATUSES, sum } from "../../../engine/index.ts";
import { adapter, host } from "../../../foundry/core/game-system.ts";
import { isOwnWrite, MODULE_ID, rawFlag } from "../../../foundry/core/module.ts";
import { iconAlwaysShown } from "../../../foundry/core/versions.ts";
import { sharedActor } from "../../../foundry/creatures/stat-sources.ts";
import { hitPointsOf } from "../../../foundry/creatures/stats.ts";
import { holderOf } from "../../../foundry/effects/adoption.ts";
import { addEffects, removeEffects } from "../../../foundry/effects/documents.ts";
import { planModifiers } from "../../../foundry/effects/modifiers.ts";
import {
  conditionsOf,
  effectsShowing,
  statusEffectData,
  toggleCondition,
} from "../../../foundry/effects/statuses.ts";
import { modifierEffectData } from "../../../foundry/referee/changes/reconcile.ts";
import { owns } from "../../../foundry/scene/tokens.ts";
import { numberAt } from "../../../sheets/index.ts";
import { Untried } from "../deadline.ts";
import { ensure, type Probes } from "../probe.ts";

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
    await Promise.all(STATUSES.map((status) => statusEffectData(status)));
    const { actor } = await scratch.creature();
    const data = await statusEffectData("grappled");
    await addEffects(actor, [{ ...data, flags: { ...data.flags, [MODULE_ID]: { probe: true } } }]);
    const effects = effectsShowing(actor, "grappled").filter((effect) => rawFlag(effect, "probe"));
    ensure("createEmbeddedDocuments", effects.length, 1);
    for (const [key, value] of adapter().itemStatuses ? [] : Object.entries(iconAlwaysShown()))
      ensure(`ActiveEffect#${key}`, Reflect.get(effects[0] ?? {}, key), value);
    ensure(
      "ActorDelta",
      effectsShowing(sharedActor(actor), "grappled").some((effect) => rawFlag(effect, "probe")),
      false,
    );
    const hook = `delete${effects[0]?.documentName ?? ""}`;
    const [, options] = await scratch.heard<[Item, object]>(
      hook,
      (effect) => effect.id === effects[0]?.id,
      () => removeEffects(actor, effects),
    );
    ensure(`${hook}: options`, isOwnWrite(options));
  },

  async conditions(scratch) {
    const { actor } = await scratch.creature();
    for (const isOn of [true, false]) {
      await toggleCondition(actor, "prone", isOn);
      ensure("toggleStatusEffect", effectsShowing(actor, "prone").length > 0, isOn);
    }
    ensure("Actor#statuses", conditionsOf(actor).includes("prone"), false);
  },

  async origin(scratch) {
    if (adapter().itemStatuses) throw new Untried("noEffects");
    const [holder, held] = [await scratch.creature(), await scratch.creature()];
    const data = await statusEffectData("grappled");
    await addEffects(held.actor, [{ ...data, origin: holder.actor.uuid }]);
    const [effect] = effectsShowing(held.actor, "grappled");
    ensure(
      "ActiveEffect#origin",
      effect && holderOf(scratch.requireScene(), held.token, effect)?.id,
      holder.token.id,
    );
  },

  async modifiers(scratch) {
    const { actor } = await scratch.creature();
    const armour = (): number | null => adapter(actor).traits(actor, host).ac ?? null;
    const before = armour();
    const plan = planModifiers(actor, { ac: -2, attack: 0, immobile: false, halfSpeed: false }, new Set());
    if (before === null || plan.applied.ac === 0) throw new Untried("noArmour");
    await addEffects(actor, [modifierEffectData(plan)]);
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
