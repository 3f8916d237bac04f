/** All that must be true whenever the table is at rest. */
import { holdViolations } from "./hold-invariants.ts";

const MAX_DUEL_BYTES = 8000;

/** Damage in doubt may or may not have landed. Only the mortals can run out of hit points, and are left out. */
function hitPointViolations({ tokens, cards }, soak): string[] {
  const counted = tokens.filter(({ id }) => !soak.mortals.includes(soak.tokens.indexOf(id)));
  return counted.flatMap(({ id, name, hp, max }) => {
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

export function disagreementsIn(views): string[] {
  const [view] = views;
  const disputed = Object.keys(view).filter((part) =>
    views.some((each) => JSON.stringify(each[part]) !== JSON.stringify(view[part])),
  );
  return disputed.map((part) => `the clients disagree on the ${part}`);
}

export function violationsIn(view, soak): string[] {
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
    ...soak.mapViolations(soak.view, view),
    ...holdViolations(view, soak),
    ...hitPointViolations(view, soak),
  ];
}
