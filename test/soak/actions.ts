/** The things that the soak's users do. Each gets `{ table, seats, tokens, random }` and says what it did. */
import { HOLD_ACTIONS } from "./hold-actions.ts";
import { MAP_ACTIONS } from "./map-actions.ts";
import { MONSTER_ACTIONS } from "./monster-actions.ts";
import { PRISONER_ACTIONS } from "./prisoner-actions.ts";

/** Presses one of the matching buttons, chosen by `pick` (0 to 1). Gives its key, or null if there is none. */
const pressOne = (seat, selector: string, pick: number, twice = false) =>
  seat.run(
    (query, fraction, again) => {
      const buttons = [...document.querySelectorAll(query)];
      const button = buttons[Math.floor(fraction * buttons.length)];
      button?.click();
      if (again) button?.click();
      return button ? (button.dataset.clinch ?? button.dataset.button ?? "cancel") : null;
    },
    selector,
    pick,
    twice,
  );

const PROMPTS = ["roll:", "choice:", "heading:", "bid:"]
  .map((key) => `.clinch-card [data-clinch^="${key}"]`)
  .join();

async function answerWindow({ seats, random }) {
  for (const seat of seats) {
    const key = await pressOne(
      seat,
      ".clinch-form :is([data-button], [data-cancel])",
      random.fraction() ** 2,
    );
    if (key) return `window ${key}`;
  }
}

async function answerPrompt({ seats, random }) {
  const amount = String(random.pick([0, 1, 2, 3, 5, 8, -1]));
  const [pick, twice] = [random.fraction(), random.fraction() < 0.15];
  // Everyone who can answer does so at once.
  const keys = await Promise.all(
    seats.map(async (seat) => {
      await seat.run(
        (value) =>
          document.querySelectorAll('[data-bid-field="amount"]').forEach((input) => (input.value = value)),
        amount,
      );
      return pressOne(seat, PROMPTS, pick, twice);
    }),
  );
  return keys.some(Boolean) && `answer ${keys}`;
}

async function moveFromCard({ seats, random }) {
  const key = await pressOne(
    random.pick(seats),
    '.clinch-card :is([data-clinch^="move:"], [data-clinch^="help:"])',
    random.fraction(),
  );
  return key && `card ${key}`;
}

/** Any token at all, whoever owns it, against any target. */
async function moveFromHud({ seats, tokens, random }) {
  const seat = random.pick([seats[0], ...seats]);
  const [actor, ally, target] = [random.pick(tokens), random.pick(tokens), random.pick(tokens)];
  await seat.run(
    async (ids, withAlly) => {
      const [token, other, aimedAt] = ids.map((id) => canvas.tokens.get(id));
      token.control();
      if (withAlly) other.control({ releaseOthers: false });
      aimedAt.setTarget(true);
      await canvas.hud.token.bind(token);
    },
    [actor, ally, target],
    random.fraction() < 0.2,
  );
  if (random.fraction() < 0.6) return `hud ${await pressOne(seat, ".clinch-hud-main", 0)}`;
  // A client's first HUD may not have been drawn yet, and then no palette is coming.
  if (await pressOne(seat, ".clinch-hud:not(:has(.clinch-palette)) .clinch-hud-toggle", 0))
    await seat.until(
      () => document.querySelector(".clinch-palette") || !document.querySelector(".clinch-hud-toggle"),
    );
  return `palette ${await pressOne(seat, ".clinch-palette button", random.fraction())}`;
}

async function gmTool({ seats: [gm], random }) {
  const tools = ["undo", "cancel", "round", "turn:", "rebid", "scene:"]
    .map((key) => `[data-clinch^="${key}"]`)
    .join();
  const key = await pressOne(gm, tools, random.fraction());
  return key && `tool ${key}`;
}

async function walk({ seats, tokens, random }) {
  const [x, y] = [random.pick([4, 5, 6, 7]) * 70, random.pick([3, 4, 5]) * 70];
  const move = async (id, to) =>
    void (canvas.scene.tokens.get(id).isOwner && (await canvas.scene.tokens.get(id).move(to)));
  await random.pick(seats).run(move, random.pick(tokens), { x, y });
  return "walk";
}

async function meddleWithStatuses({ seats: [gm], tokens, random }) {
  const clear = async (id) => {
    const { actor } = canvas.scene.tokens.get(id);
    // The referee may be removing the same effect just then.
    await actor.effects
      .find(({ statuses }) => statuses.size > 0)
      ?.delete()
      .catch(() => null);
  };
  const token = random.pick(tokens);
  await (random.fraction() < 0.15
    ? gm.onToken(token, "actor.toggleStatusEffect", "unconscious")
    : gm.run(clear, token));
  return "statuses";
}

async function passTurn({ seats: [gm], random }) {
  const action = random.pick(["nextTurn", "nextTurn", "nextRound", "previousTurn"]);
  await gm.run(
    async (name) =>
      void (game.combats.contents[0].round > 1 || name !== "previousTurn"
        ? await game.combats.contents[0][name]()
        : null),
    action,
  );
  return action;
}

function changeDelay({ table, random, leastDelayMs }) {
  table.table.faults.delayMs = leastDelayMs + random.pick([0, 0, 0, 5, 20]);
  return `delay ${table.table.faults.delayMs}`;
}

/** Reloads someone just after an answer, which is when the most is under way. */
async function reload(soak) {
  const seat = soak.random.pick(soak.seats);
  await answerPrompt(soak);
  await seat.reload();
  await soak.seedDice(seat);
  return `reload ${soak.seats.indexOf(seat)}`;
}

const WEIGHTS = [
  [moveFromCard, 9],
  [moveFromHud, 9],
  [gmTool, 2],
  [walk, 2],
  [meddleWithStatuses, 2],
  [passTurn, 3],
  [changeDelay, 1],
  ...HOLD_ACTIONS,
  ...MAP_ACTIONS,
  ...PRISONER_ACTIONS,
  ...MONSTER_ACTIONS,
] as const;
const USUAL = WEIGHTS.flatMap(([action, weight]) => Array(weight).fill(action));

export async function actAtRandom(soak): Promise<string> {
  const { random } = soak;
  if (random.fraction() < 0.02) return reload(soak);
  const isAsked = (seat) =>
    seat.run((query) => document.querySelector(query) !== null, `.clinch-form, ${PROMPTS}`);
  const answers = random.fraction() < 0.85 && (await Promise.all(soak.seats.map(isAsked))).includes(true);
  const pressing = answers && ((await answerWindow(soak)) || (await answerPrompt(soak)));
  return pressing || (await random.pick(USUAL)(soak)) || moveFromHud(soak);
}
