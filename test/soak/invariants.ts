/** What must be true whenever the table is at rest. */
import {
  filledOptions,
  readFields,
  statusesFromHolds,
  tangleOf,
  STATUSES,
  CONDITIONS,
} from "../../src/engine/index.ts";

const MAX_DUEL_BYTES = 8000;
const CORE_SPELLINGS = { restrain: "restrained", stun: "stunned" };

/** What one client believes. */
export const viewOf = (seat) =>
  seat.run(() => ({
    state: canvas.scene.flags.clinch?.state ?? { holds: {}, resources: {} },
    active: game.settings.get("clinch", "ruleset"),
    tokens: canvas.scene.tokens.map(({ id, name, actor, _source: { x, y } }) => {
      const statuses = actor.effects.contents.flatMap((effect) => [...effect.statuses]).sort();
      return { id, name, x, y, hp: actor.system.hp.value, max: actor.system.hp.max, statuses };
    }),
    cards: game.messages.contents
      .flatMap(({ flags }) => flags.clinch?.card ?? [])
      .map((card) => ({ ...card, bytes: new Blob([JSON.stringify(card)]).size }))
      .map(({ state, changes, creatures, report, bytes }) => ({
        state,
        duelBytes: state === "done" && creatures.length <= 2 ? bytes : 0,
        damage: changes?.damage.map(({ creature, amount, state }) => ({ creature, amount, state })) ?? [],
        creatures: state === "open" ? creatures.map(({ id }) => id) : [],
        waiting: report.waitingFor.length,
      })),
  }));

function statusViolations({ state, tokens, active }, rulesets): string[] {
  const holds = Object.values(state.holds);
  const spelt = ({ statuses }) => statuses.map((status) => CORE_SPELLINGS[status] ?? status);
  return tokens.flatMap((token) => {
    const tangle = tangleOf(holds, [token.id]);
    const ruleset = rulesets.get(tangle.holds[0]?.ruleset ?? active);
    const creatures = tokens.map((each) => {
      const stats = { ...readFields(ruleset.stats, {}).values, hp: each.hp };
      for (const [stat, change] of Object.entries(state.resources[each.id] ?? {})) stats[stat] += change;
      return { id: each.id, stats, conditions: spelt(each).filter((status) => CONDITIONS.includes(status)) };
    });
    const memos = (state.memos ?? []).filter((memo) => memo.ruleset === ruleset.id);
    const snapshot = { creatures, holds: tangle.holds, memos, options: filledOptions(ruleset) };
    const due = [...statusesFromHolds(ruleset, snapshot).get(token.id)];
    const fromHolds = (list) =>
      list
        .filter((status) => STATUSES.includes(status) && !CONDITIONS.includes(status))
        .sort()
        .join();
    return fromHolds(due) === fromHolds(spelt(token))
      ? []
      : [`${token.name} shows [${spelt(token)}], and its holds give [${due}]`];
  });
}

/** Damage in doubt may or may not have landed. The soak's creatures never run out of hit points. */
function hitPointViolations({ tokens, cards }): string[] {
  return tokens.flatMap(({ id, name, hp, max }) => {
    let possible = new Set([max]);
    for (const card of cards) {
      for (const { amount, state } of card.damage.filter(({ creature }) => creature === id)) {
        const less = [...possible].map((left) => left - amount);
        if (state === "doubtful") possible = new Set([...possible, ...less]);
        else if (state === "applied" && card.state !== "undone") possible = new Set(less);
      }
    }
    return possible.has(hp)
      ? []
      : [`${name} has ${hp} hit points, and the cards give ${[...possible].join(" or ")}`];
  });
}

export function violationsIn(views, rulesets): string[] {
  const [view] = views;
  if (views.some((each) => JSON.stringify(each) !== JSON.stringify(view))) return ["the clients disagree"];
  if (view.cards.some(({ state }) => state === "applying")) return ["a card is stuck applying"];
  const busy = view.cards.flatMap(({ creatures }) => creatures);
  return [
    ...(new Set(busy).size < busy.length ? ["a creature is in two open exchanges"] : []),
    ...(view.cards.some(({ state, waiting }) => state === "open" && waiting === 0)
      ? ["an open card asks nothing"]
      : []),
    ...view.cards.flatMap(({ duelBytes }) =>
      duelBytes >= MAX_DUEL_BYTES ? `a one-on-one card takes ${duelBytes} bytes` : [],
    ),
    ...statusViolations(view, rulesets),
    ...hitPointViolations(view),
  ];
}
