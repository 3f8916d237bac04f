import type { OpenPrompt } from "../../engine/index.ts";
import { rollAndAnswer, rollsItself } from "../../foundry/answers/rolling.ts";
import { isSealed } from "../../foundry/cards/record.ts";
import { boardDuring, whyBlocked, type TravelPrompt } from "../../foundry/cards/travel.ts";
import { listNames, localize, t } from "../../foundry/core/i18n.ts";
import { degreesOf, DIRECTIONS } from "../../foundry/map/directions.ts";
import { unitsAFoot } from "../../foundry/map/geometry.ts";
import type { Reply } from "../../foundry/net/protocol.ts";
import { askReferee } from "../../foundry/net/requests.ts";
import { bidPanel, sealedPanels } from "./bid-view.ts";
import { adjustAndRoll, leadsToRoll, rollChosen } from "./choose-and-roll.ts";
import { formulaOf } from "./dice-view.ts";
import { openCardOdds } from "./odds.ts";
import type { Distance, Panel, TravelView } from "./panel.ts";
import type { Viewer } from "./viewer.ts";

const MAX_DISTANCES = 40;

function send({ card }: Viewer, number: number, reply: Reply): Promise<void> {
  return askReferee({ type: "answer", card: card.id, replies: [{ number, reply }] });
}

function rollPanel(viewer: Viewer, rolls: OpenPrompt[]): Panel {
  const { card, buttons, nameOf } = viewer;
  const rollers = [...new Set(rolls.map(({ prompt }) => prompt.by))];
  const [first = ""] = rollers;
  const hints = rolls.flatMap(({ prompt }) =>
    prompt.type === "roll"
      ? t(viewer.seesNumbers ? "card.rollHint" : "card.rollHintBlind", {
          roll: localize(prompt.label, nameOf),
          formula: formulaOf(prompt),
        })
      : [],
  );
  const adjust = (): Promise<void> => adjustAndRoll(viewer, rolls);
  const names = listNames(rollers, viewer.distinctNameOf);
  const resists = card.kind === "move" && rollers.every((roller) => card.attempt.on.includes(roller));
  return {
    heading: resists ? t("card.resist", { names, by: listNames(card.attempt.by, nameOf) }) : names,
    creatures: rollers,
    onBehalf: viewer.actsOnBehalf(first),
    buttons: [
      buttons.add(
        {
          key: `roll:${first}`,
          icon: "dice-d20",
          label: t("card.roll"),
          hint: [...new Set(hints)].join("; "),
          odds: openCardOdds(viewer, first),
        },
        ({ shiftKey }) => (shiftKey ? adjust() : rollAndAnswer(card, rolls)),
      ),
      buttons.add(
        { key: `adjust:${first}`, icon: "plus-minus", label: t("card.adjust"), hint: t("card.adjustHint") },
        adjust,
      ),
    ],
  };
}

/** From the whole distance down, a space at a time. */
function distancesUpTo(scene: Scene, feet: number): Distance[] {
  const unit = unitsAFoot(scene);
  const step = Math.max(scene.grid.distance / unit, feet / MAX_DISTANCES);
  const distances = Array.from({ length: Math.ceil(feet / step - 1e-9) }, (_, index) => feet - index * step);
  return [...distances, 0].map((value) => ({
    value,
    label: `${Math.round(value * unit * 10) / 10} ${scene.grid.units}`,
  }));
}

/** On a blind card the whole distance, or the length of the list, would give away the margin. */
function inWords(distances: readonly Distance[]): Distance[] {
  const picks = { all: 0, half: Math.floor((distances.length - 1) / 2), step: -2, none: -1 };
  return Object.entries(picks).map(([word, index]) => ({
    value: distances.at(index)?.value ?? 0,
    label: t(`card.distances.${word}`),
  }));
}

function travelView(viewer: Viewer, scene: Scene, number: number, prompt: TravelPrompt): TravelView {
  const { feet } = prompt;
  const board = boardDuring(scene, viewer.card);
  const arrows = DIRECTIONS.map((direction) => {
    const obstacle = whyBlocked(board, prompt, { direction, feet });
    return viewer.buttons.add(
      {
        key: `heading:${direction}:${number}`,
        label: t(`directions.${direction}`),
        degrees: degreesOf(direction),
        direction,
        ...(obstacle ? { refused: true, hint: localize(obstacle) } : {}),
      },
      ({ view }) => {
        const chosen = view.querySelector<HTMLSelectElement>(`[data-distance="${number}"]`)?.value ?? feet;
        return send(viewer, number, { type: "heading", direction, feet: Number(chosen) });
      },
    );
  });
  const distances = distancesUpTo(scene, feet);
  return { number, arrows, distances: viewer.seesNumbers ? distances : inWords(distances) };
}

function decisionPanel(viewer: Viewer, { number, prompt }: OpenPrompt): Panel {
  const { distinctNameOf: nameOf, scene } = viewer;
  const heading = t("card.asked", { name: nameOf(prompt.by), question: localize(prompt.label, nameOf) });
  const panel = { heading, creatures: [prompt.by], onBehalf: viewer.actsOnBehalf(prompt.by), buttons: [] };
  if (prompt.type === "travel" && scene)
    return { ...panel, travel: travelView(viewer, scene, number, prompt) };
  if (prompt.type !== "choice") return panel;
  const odds = prompt.options.map(({ id }) =>
    openCardOdds(viewer, prompt.by, { answers: [{ number, answer: { type: "choice", id } }] }),
  );
  // The same figure on each would pass for the chance of what is chosen, such as a free attack.
  const swaysResult = new Set(odds).size > 1;
  const rolls = prompt.options.map(({ id }) => leadsToRoll(viewer.card, { number, prompt }, id));
  const buttons = prompt.options.map(({ id, label, hint }, index) =>
    viewer.buttons.add(
      {
        key: `choice:${id}:${number}`,
        label: localize(label, nameOf),
        hint: localize(hint, nameOf),
        creatures: viewer.namedIn([label]),
        ...(rolls[index] ? { icon: "dice-d20" } : {}),
        odds: swaysResult ? odds[index] : undefined,
      },
      async ({ shiftKey }) => {
        await send(viewer, number, { type: "choice", id });
        if (rolls[index]) await rollChosen(viewer, prompt.by, shiftKey);
      },
    ),
  );
  return { ...panel, buttons, tip: rolls.includes(true) ? t("card.rollsAtOnce") : undefined };
}

/** The open questions that this viewer may answer. */
export function promptPanels(viewer: Viewer): Panel[] {
  const { card } = viewer;
  const mine = viewer.waitingFor.filter((open) => viewer.owns(open.prompt.by) && !rollsItself(card, open));
  const rolls = mine.filter(
    ({ prompt, number }) =>
      prompt.type === "roll" && (game.user.isGM || !card.requested.some((each) => each.number === number)),
  );
  const bids = mine.filter(({ prompt, number }) => prompt.type === "bid" && !isSealed(card, number));
  // The GM answers for all their own creatures with one click.
  const groupOf = ({ prompt }: OpenPrompt): string => (viewer.actsOnBehalf(prompt.by) ? prompt.by : "");
  const groups = (prompts: OpenPrompt[]): OpenPrompt[][] =>
    [...new Set(prompts.map(groupOf))].map((group) => prompts.filter((open) => groupOf(open) === group));
  return [
    ...groups(rolls).map((group) => rollPanel(viewer, group)),
    ...groups(bids).map((group) => bidPanel(viewer, group)),
    ...sealedPanels(viewer),
    ...mine
      .filter(({ prompt }) => prompt.type === "choice" || prompt.type === "travel")
      .map((open) => decisionPanel(viewer, open)),
  ];
}

/** Names those whom the reader waits for. The reader's own creatures have buttons instead. */
export function waitingLine(viewer: Viewer): string | null {
  const { card, nameOf } = viewer;
  const { waitingFor } = card.report;
  const unsealed = waitingFor.filter(({ number }) => !isSealed(card, number));
  const awaited = [
    ...new Set((unsealed.length > 0 ? unsealed : waitingFor).map(({ prompt }) => prompt.by)),
  ].filter((id) => !viewer.owns(id) || viewer.actsOnBehalf(id));
  return awaited.length > 0 ? t("card.waiting", { names: listNames(awaited, nameOf) }) : null;
}
