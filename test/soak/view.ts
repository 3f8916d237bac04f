/** Runs in the page. Each card is digested once for each change to it, so a long chat log does not slow a step. */
function readView() {
  if (!globalThis.digests) {
    globalThis.digests = new Map();
    Hooks.on("updateChatMessage", ({ id }) => digests.delete(id));
  }
  const digest = (card) => {
    const { id, kind, state, changes, creatures, report } = card;
    const restored = (changes?.holdsRestored ?? changes?.holdsBefore ?? []).map((hold) => hold.id);
    return {
      id,
      kind,
      state,
      duelBytes: state === "done" && creatures.length <= 2 ? new Blob([JSON.stringify(card)]).size : 0,
      damage: changes?.damage.map(({ creature, amount, state }) => ({ creature, amount, state })) ?? [],
      creatures: state === "open" ? creatures.map((each) => each.id) : [],
      waiting: report.waitingFor.length,
      says: report.summary.length > 0,
      ends: [
        ...(changes?.outcomes ?? []).filter(({ type }) => type === "end-hold"),
        ...(changes?.holdsBefore ?? []).filter((hold) => !restored.includes(hold.id)),
      ].map((each) => each.id),
    };
  };
  const combatants = game.combats.contents.flatMap((combat) => combat.combatants.contents);
  return JSON.stringify({
    state: canvas.scene.flags.clinch?.state ?? { holds: {}, resources: {} },
    active: game.settings.get("clinch", "ruleset"),
    walls: canvas.scene.walls.map(({ _source }) => _source),
    tokens: canvas.scene.tokens.map(({ id, name, actor, flags, _source }) => {
      const { x, y, width, height, elevation, hidden } = _source;
      const effects = actor.effects.map((effect) => ({
        name: effect.name,
        statuses: [...effect.statuses],
        active: effect.active,
        isClinchs: effect.flags.clinch?.signature !== undefined,
      }));
      return {
        ...{ id, name, x, y, width, height, elevation, hidden, effects },
        hp: actor.system.hp.value,
        max: actor.system.hp.max,
        ac: actor.system.aac.value,
        statuses: [...actor.statuses].sort(),
        isDefeated: combatants.some(({ tokenId, defeated }) => tokenId === id && defeated),
        isShrunk: Boolean(flags.clinch?.outside),
        overrides: flags.clinch?.overrides?.stats ?? {},
      };
    }),
    cards: game.messages.contents.flatMap(({ id, flags }) => {
      if (!flags.clinch?.card) return [];
      if (!digests.has(id)) digests.set(id, digest(flags.clinch.card));
      return digests.get(id);
    }),
  });
}

/** All that one client believes. */
export const viewOf = async (seat) => JSON.parse(await seat.run(readView));
