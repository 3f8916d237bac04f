/** The creatures that can be put into the sparring window. They are only ever read. */
import { sum, text, type Ruleset, type Text } from "../../engine/index.ts";
import { sizeProblem, type Sparrer } from "../../engine/sparring/sparring.ts";
import { optionsOf } from "../../foundry/core/settings.ts";
import { statSourcesOf } from "../../foundry/creatures/stat-sources.ts";
import { allTokens, type SceneToken } from "../../foundry/scene/tokens.ts";
import { resolveStats, resolveTraits, warningOf } from "../../sheets/index.ts";
import { actingIn, targetedIn } from "../moves/selection.ts";

export const SIDES = ["attackers", "defenders"] as const;
export type Side = (typeof SIDES)[number];

/** A token, or an actor from the sidebar. */
export interface Candidate {
  readonly key: string;
  readonly name: string;
  readonly actor: Actor;
  readonly token: SceneToken | null;
}

export interface Entrant extends Candidate {
  /** As it was typed. */
  count: string;
}
export type Lineup = Record<Side, Entrant[]>;

function fromToken(token: SceneToken): Candidate[] {
  return token.actor ? [{ key: `token-${token.id}`, name: token.name, actor: token.actor, token }] : [];
}

function byName(candidates: Candidate[]): Candidate[] {
  const { compare } = new Intl.Collator();
  return candidates.sort((a, b) => compare(a.name, b.name));
}

export function sceneCandidates(): Candidate[] {
  return byName(canvas.scene ? allTokens(canvas.scene).flatMap(fromToken) : []);
}

export function worldCandidates(): Candidate[] {
  return byName(
    game.actors.contents.map((actor) => ({ key: `actor-${actor.id}`, name: actor.name, actor, token: null })),
  );
}

/** Tokens that are alike in name and in every number share a row. */
function entrantsFrom(tokens: readonly SceneToken[]): Entrant[] {
  const rows = new Map<string, Entrant>();
  for (const candidate of tokens.flatMap(fromToken)) {
    const subject = statSourcesOf(candidate.actor, candidate.token);
    const likeness = JSON.stringify([candidate.name, resolveTraits(subject).traits, subject.overrides]);
    const row = rows.get(likeness) ?? { ...candidate, count: "0" };
    rows.set(likeness, { ...row, count: String(Number(row.count) + 1) });
  }
  return [...rows.values()];
}

/** The selected tokens attack the targeted ones. */
export function lineupOnScene(scene: Scene | null): Lineup {
  const targets = scene ? targetedIn(scene) : [];
  const selected = scene ? actingIn(scene).filter((token) => !targets.includes(token)) : [];
  return { attackers: entrantsFrom(selected), defenders: entrantsFrom(targets) };
}

export function lineupProblem(lineup: Lineup): Text | null {
  const wrong = SIDES.flatMap((side) => lineup[side]).find(({ count }) => !/^0*[1-9]\d*$/.test(count));
  if (wrong) return text("sparring.problems.count", { name: wrong.name });
  return sizeProblem(SIDES.map((side) => sum(lineup[side].map(({ count }) => Number(count)))));
}

export interface NamedSparrer extends Sparrer {
  readonly name: string;
  /** The creature's sheet lacks something that this ruleset needs. */
  readonly hasStandIns: boolean;
}

export function sparrersOf(ruleset: Ruleset, lineup: Lineup, side: Side): NamedSparrer[] {
  return lineup[side].flatMap(({ name, actor, token, count }, row) => {
    const resolved = Object.entries(resolveStats(ruleset, statSourcesOf(actor, token), optionsOf(ruleset)));
    const stats = Object.fromEntries(resolved.map(([stat, { value }]) => [stat, value]));
    const hasStandIns = resolved.some(([, each]) => warningOf(each));
    return Array.from({ length: Number(count) }, (_, copy) => ({
      id: `${side}-${row}-${copy}`,
      name,
      stats,
      hasStandIns,
    }));
  });
}
