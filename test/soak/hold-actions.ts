/** Changes that are made behind Clinch's back. Only the mortals change sheet or token, since their wounds are not counted. */
import { viewOf } from "./view.ts";

const mortal = ({ tokens, mortals, random }) => tokens[random.pick(mortals)];

async function setHold({ seats: [gm], tokens, random, ruleset }) {
  const [holder, held] = [random.pick(tokens), random.pick(tokens)];
  const set = (ids, stage) => {
    const [from, on] = ids.map((id) => canvas.scene.tokens.get(id));
    // A refusal is an answer like any other.
    const asked = game.modules.get("clinch").api.setHold({ holder: from, held: on, stage });
    return asked.then(() => "set").catch(() => "refused");
  };
  const stage = random.pick(Object.keys(ruleset.stages));
  return `hold of ${holder} on ${held} at ${stage}: ${await gm.run(set, [holder, held], stage)}`;
}

async function knockOut(soak) {
  const [gm, token] = [soak.seats[0], mortal(soak)];
  await gm.onToken(token, "actor.update", { "system.hp.value": 0 });
  return `${token} drops to 0 hit points`;
}

/** The effect is made switched off, and then switched on. */
async function afflict({ seats: [gm], tokens, random }) {
  const [token, status] = [random.pick(tokens), random.pick(["dead", "unconscious", "grappled"])];
  const add = async (id, name, isSwitchedOn) => {
    const data = { name: "Affliction", img: "icons/svg/net.svg", statuses: [name], disabled: true };
    const [effect] = await canvas.scene.tokens.get(id).actor.createEmbeddedDocuments("ActiveEffect", [data]);
    if (isSwitchedOn) await effect.update({ disabled: false });
  };
  const isSwitchedOn = status !== "grappled";
  await gm.run(add, token, status, isSwitchedOn);
  return `${token} gets ${status}, switched ${isSwitchedOn ? "on" : "off"}`;
}

async function defeatSeveral(soak) {
  const [gm] = soak.seats;
  const { state, cards } = await viewOf(gm);
  const holds = Object.values(state.holds);
  const holders = holds.map(({ holder }) => holder);
  const defeated = await gm.run(async (ids) => {
    const [combat] = game.combats.contents;
    const falling = combat.combatants.filter(({ tokenId }) => ids.includes(tokenId));
    await combat.updateEmbeddedDocuments(
      "Combatant",
      falling.map(({ id }) => ({ _id: id, defeated: true })),
    );
    return falling.map(({ tokenId }) => tokenId);
  }, holders);
  const { stages } = soak.ruleset;
  const ending = holds.filter(
    ({ holder, stage }) => defeated.includes(holder) && stages[stage] && !stages[stage].outlastsHolder,
  );
  soak.together = { holds: ending.map(({ id }) => id), afterCards: cards.length };
  return `defeated: ${defeated}`;
}

async function makeImmune({ seats: [gm], tokens, random }) {
  const token = random.pick(tokens);
  const overrides = { format: 1, traits: {}, stats: { _shared: { immuneGrappled: true } } };
  await gm.onToken(token, "update", { "flags.clinch.overrides": overrides });
  return `${token} becomes immune`;
}

async function editEffect({ seats: [gm], tokens, random }) {
  const [token, how] = [random.pick(tokens), random.pick(["disabled", "statuses", "changes"])];
  const edit = async (id, field, pick) => {
    const effects = canvas.scene.tokens.get(id).actor.effects.filter(({ flags }) => flags.clinch?.signature);
    const key = field === "changes" && game.release.generation >= 14 ? "system.changes" : field;
    // The referee may be removing the same effect just then.
    await effects[Math.floor(pick * effects.length)]
      ?.update({ [key]: field === "disabled" || [] })
      .catch(() => null);
  };
  await gm.run(edit, token, how, random.fraction());
  return `an effect of ${token} has its ${how} edited`;
}

/** Undoes all of the above, so that the fight goes on. */
async function restore({ seats: [gm], tokens, mortals }) {
  const restoreAll = async (ids, healed) => {
    const [combat] = game.combats.contents;
    await combat.updateEmbeddedDocuments(
      "Combatant",
      combat.combatants.map(({ id }) => ({ _id: id, defeated: false })),
    );
    for (const [initiative, id] of ids.entries()) {
      const token = canvas.scene.tokens.get(id);
      const isAffliction = ({ name, statuses }) =>
        name === "Affliction" || statuses.has("dead") || statuses.has("unconscious");
      for (const effect of token.actor.effects.filter(isAffliction)) await effect.delete().catch(() => null);
      if (healed.includes(id)) await token.actor.update({ "system.hp.value": token.actor.system.hp.max });
      if (token.flags.clinch?.overrides)
        await token.update({ "flags.clinch.overrides.stats._shared.immuneGrappled": false });
      if (!combat.combatants.some(({ tokenId }) => tokenId === id))
        await combat.createEmbeddedDocuments("Combatant", [
          { tokenId: id, initiative, sceneId: canvas.scene.id },
        ]);
    }
  };
  await gm.run(
    restoreAll,
    tokens,
    mortals.map((index) => tokens[index]),
  );
  return "everyone is restored";
}

/** Points a token at a copy of its actor, or links or unlinks it. */
async function changeSheet(soak) {
  const [token, isCopy] = [mortal(soak), soak.random.fraction() < 0.5];
  const change = async (id, copies) => {
    const found = canvas.scene.tokens.get(id);
    const base = game.actors.get(found.actorId);
    // The stand-in cannot take an inherited effect off an unlinked token, so the actor keeps none of its own.
    for (const effect of base.effects.filter(({ flags }) => !flags.clinch?.signature))
      await effect.delete().catch(() => null);
    await found.update(
      copies ? { actorId: (await Actor.create(base.toObject())).id } : { actorLink: !found.actorLink },
    );
  };
  await soak.seats[0].run(change, token, isCopy);
  return `${token} ${isCopy ? "changes shape" : "has its link toggled"}`;
}

/** The new token takes over the old one's holds only if the deletion names it. */
async function remakeToken(soak) {
  const [token, replaces] = [mortal(soak), soak.random.fraction() < 0.5];
  const remake = async (id, isReplacement) => {
    const old = canvas.scene.tokens.get(id);
    const [fresh] = await canvas.scene.createEmbeddedDocuments("Token", [old.toObject()]);
    await game.combats.contents[0].combatants.find(({ tokenId }) => tokenId === id)?.delete();
    await old.delete(isReplacement ? { replacements: { [id]: fresh.uuid } } : {});
    return fresh.id;
  };
  const fresh = await soak.seats[0].run(remake, token, replaces);
  soak.tokens[soak.tokens.indexOf(token)] = fresh;
  return `${token} is ${replaces ? "replaced by" : "deleted, and pasted as"} ${fresh}`;
}

async function restartCombat({ seats: [gm] }) {
  await gm.run(async () => {
    const [combat] = game.combats.contents;
    await combat.update({ round: 0, turn: null });
    await combat.startCombat();
  });
  return "the combat is begun again";
}

export const HOLD_ACTIONS = [
  [setHold, 3],
  [knockOut, 1],
  [afflict, 1],
  [defeatSeveral, 1],
  [makeImmune, 1],
  [editEffect, 2],
  [restore, 4],
  [changeSheet, 1],
  [remakeToken, 1],
  [restartCombat, 1],
] as const;
