/** Ends holds that no move ended, and tells the table. */
import { endHold, rulesets, text, TIED, type Hold, type Text } from "../../../engine/index.ts";
import { automaticCardHeader, draftCard, facing } from "../../cards/draft.ts";
import type { Card } from "../../cards/record.ts";
import type { Mode } from "../../core/versions.ts";
import { rulesetIdFor, snapshotOf } from "../../creatures/situation.ts";
import { bondsIn } from "../../scene/bonds.ts";
import { applyOutcomes } from "../changes/apply.ts";
import { summarise, type Ending } from "./endings.ts";

export type Portrait = Card["creatures"][number];

/** A card about some holds of one ruleset, as private as the most private of their fights. `prisoners` need be in none. */
export async function draftRuling(
  scene: Scene,
  holds: readonly Hold[],
  summary: Text[],
  departed: readonly Portrait[] = [],
  prisoners: readonly string[] = [],
): Promise<Card> {
  const ruleset = await rulesets.load(holds[0]?.ruleset ?? rulesetIdFor(scene, prisoners));
  const parties = [...new Set([...holds.flatMap(({ holder, held }) => [holder, held]), ...prisoners])];
  const gone = departed.filter(({ id }) => parties.includes(id));
  const modes: Mode[] = [
    ...parties.map((id) => automaticCardHeader(scene, id).mode),
    ...gone.flatMap(({ secrecy }) => (secrecy === "hidden" ? (["gm"] as const) : [])),
  ];
  const mode = modes.find((each) => each === "blind") ?? modes.find((each) => each !== "public") ?? "public";
  const isShown = (id: string): boolean => scene.tokens.has(id) || gone.some((each) => each.id === id);
  const sides = facing(holds);
  const attempt = { ...sides, by: sides.by.filter(isShown), on: [...sides.on, ...prisoners].filter(isShown) };
  const card = draftCard(
    { id: foundry.utils.randomID(), scene, mode, kind: "ruling", title: text("card.ruling"), attempt },
    { ruleset, snapshot: snapshotOf(ruleset, scene, parties) },
  );
  const stage = card.stage ?? (prisoners.some((id) => bondsIn(scene, id)) ? TIED : null);
  return { ...card, stage, creatures: [...card.creatures, ...gone], report: { ...card.report, summary } };
}

/** The endings share one card. A card has one ruleset, so holds of another have a card of their own. */
export async function applyEndings(
  scene: Scene,
  endings: readonly Ending[],
  departed: readonly Portrait[],
): Promise<void> {
  for (const ruleset of new Set(endings.map(({ hold }) => hold.ruleset))) {
    const own = endings.filter(({ hold }) => hold.ruleset === ruleset);
    const holds = own.map(({ hold }) => hold);
    const summary = summarise(own, (key) => game.i18n.has(`CLINCH.${key}`));
    const card = await draftRuling(scene, holds, summary, departed);
    const stood = new Map(own.flatMap(({ at = {} }) => Object.entries(at)));
    const creatures = card.creatures.map((each) => ({ ...each, at: stood.get(each.id) ?? each.at }));
    await applyOutcomes({ ...card, creatures }, [
      ...holds.map(endHold),
      ...own.flatMap(({ outcomes = [] }) => outcomes),
    ]);
  }
}
