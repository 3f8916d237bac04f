/** Turns a creature into a monster with every rider, and has it grab, swallow or engulf. */
const MOVES = ["grab", "grab", "grab2", "swallow", "swallow", "engulf", "cut-limb", "get-out", "let-go"];
const RIDERS = {
  grab: "grappled",
  grabPoisons: true,
  grabLimbHp: 3,
  grab2: "grappled",
  grab2Attaches: true,
  swallowNeedsHold: false,
  swallowDc: 10,
  swallowThreshold: 3,
};

async function playMonster({ seats: [gm], tokens, random }) {
  const [move, by] = [random.pick(MOVES), random.pick(tokens)];
  const stats = { _shared: { ...RIDERS, swallow: move === "engulf" ? "engulf" : "swallow" } };
  await gm.onToken(by, "update", { "flags.clinch.overrides": { format: 1, traits: {}, stats } });
  const start = async (name, id) => {
    const { api } = game.modules.get("clinch");
    const actor = canvas.scene.tokens.get(id);
    // A refusal would open a window for the GM to override it, so only an allowed move is started.
    for (const other of canvas.scene.tokens.filter((each) => each !== actor)) {
      const offers = await api.getMoves(actor, other).catch(() => []);
      if (!offers.some((offer) => offer.move === name && !offer.refusal)) continue;
      const started = api.startMove({ move: name, by: actor, on: other });
      return started.then(() => `on ${other.id}`).catch(() => "refused");
    }
    return "on nobody";
  };
  return `${move} by ${by} ${await gm.run(start, move, by)}`;
}

export const MONSTER_ACTIONS = [[playMonster, 4]] as const;
