/** Prisoners are seldom taken by chance, so these make the moves outright. */
const MOVES = ["tie-up", "tie-up", "lead", "lead", "carry", "put-down", "cut-bonds"];

async function handlePrisoner({ seats: [gm], tokens, random }) {
  const [move, by, on] = [random.pick(MOVES), random.pick(tokens), random.pick(tokens)];
  const start = async (name, ids) => {
    const { api } = game.modules.get("clinch");
    const [captor, other] = ids.map((id) => canvas.scene.tokens.get(id));
    // A refusal would open a window for the GM to override it, so only an allowed move is started.
    const candidates = name === "tie-up" ? [other] : canvas.scene.tokens.contents;
    for (const prisoner of candidates.filter((each) => each !== captor)) {
      const offers = await api.getMoves(captor, prisoner).catch(() => []);
      if (!offers.some((offer) => offer.move === name && !offer.refusal)) continue;
      const started = api.startMove({ move: name, by: captor, on: prisoner });
      return started.then(() => `on ${prisoner.id}`).catch(() => "refused");
    }
    return "on nobody";
  };
  return `${move} by ${by} ${await gm.run(start, move, [by, on])}`;
}

export const PRISONER_ACTIONS = [[handlePrisoner, 4]] as const;
