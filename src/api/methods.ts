/** The API's methods for play. Each checks its arguments, and then does what a click would. */
import * as v from "valibot";
import { refusalOf, text } from "../engine/index.ts";
import { holdInfosIn } from "../foundry/cards/public-hooks.ts";
import { localize, rulesetString } from "../foundry/core/i18n.ts";
import { Declined } from "../foundry/core/notices.ts";
import { currentMode } from "../foundry/core/versions.ts";
import { loadSituation } from "../foundry/creatures/situation.ts";
import { askForCard } from "../foundry/net/requests.ts";
import { bondsIn } from "../foundry/scene/bonds.ts";
import { HoldTermsSchema } from "../foundry/scene/hold-terms.ts";
import { visibleNamesIn } from "../foundry/scene/secrecy.ts";
import { requireReadable } from "../foundry/scene/state.ts";
import { tokensOf } from "../foundry/scene/tokens.ts";
import { launch } from "../ui/moves/launch.ts";
import { oddsFor } from "../ui/moves/odds.ts";
import { idsOf, targetedIn } from "../ui/moves/selection.ts";
import { movesOf } from "../ui/moves/token-moves.ts";
import { argument } from "./checks.ts";
import { attemptFor, MoveRequestSchema, requireOwn, sceneOf, TokenSchema, TokensSchema } from "./parties.ts";
import { requireStage } from "./ruleset-lookup.ts";
import type { HoldInfo, MoveInfo, OddsInfo } from "./types.ts";

const StartSchema = v.strictObject({ ...MoveRequestSchema.entries, configure: v.optional(v.boolean()) });
const PairSchema = v.strictObject({ holder: TokenSchema, held: TokenSchema });
const HoldSchema = v.strictObject({
  ...PairSchema.entries,
  ...HoldTermsSchema.entries,
  stage: v.optional(v.string()),
});

/** A caller can show a refusal's message as it is: it is in the user's language, with the names that they may know. */
function explaining<Given extends unknown[], Result>(
  method: (...given: Given) => Result | Promise<Result>,
): (...given: Given) => Promise<Result> {
  const nameOf = (id: string): string => visibleNamesIn(game.scenes.find(({ tokens }) => tokens.has(id)))(id);
  return async (...given) => {
    try {
      return await method(...given);
    } catch (error) {
      if (error instanceof Declined) error.message = localize(error.reason, nameOf);
      throw error;
    }
  };
}

export const startMove = explaining(async (given: unknown = {}) => {
  const { configure = false, ...request } = argument("startMove", "request", StartSchema, given);
  const { scene, attempt } = await attemptFor(request);
  return launch(scene, attempt, { configure });
});

export const getMoves = explaining(async (givenToken: unknown, givenOn?: unknown): Promise<MoveInfo[]> => {
  const schema = v.object({ token: TokenSchema, on: v.optional(TokensSchema) });
  const { token, on } = argument("getMoves", "arguments", schema, { token: givenToken, on: givenOn });
  const scene = sceneOf([token, ...(on ?? [])]);
  requireOwn(token);
  const targets = idsOf(on ?? targetedIn(scene));
  const { ruleset } = await loadSituation(scene, [token.id, ...targets]);
  const moves = movesOf(scene, token, targets);
  return (moves ? [moves.main, ...moves.others] : []).map(({ attempt, refusal }) => ({
    move: attempt.move,
    label: rulesetString(ruleset.id, `moves.${attempt.move}.label`),
    by: tokensOf(scene, attempt.by),
    on: tokensOf(scene, attempt.on),
    refusal: refusal && localize(refusal.reason, visibleNamesIn(scene)),
  }));
});

export const getHolds = explaining((given: unknown): HoldInfo[] => {
  const token = argument("getHolds", "token", TokenSchema, given);
  const scene = sceneOf([token]);
  requireReadable(scene);
  return holdInfosIn(scene).filter(({ holder, held }) => holder.id === token.id || held.id === token.id);
});

export const getBonds = explaining((given: unknown): { difficulty: number } | null => {
  const token = argument("getBonds", "token", TokenSchema, given);
  const scene = sceneOf([token]);
  requireReadable(scene);
  const bonds = bondsIn(scene, token.id);
  return bonds ? { difficulty: Number(bonds.data.difficulty) } : null;
});

export const getOdds = explaining(async (given: unknown = {}): Promise<OddsInfo | null> => {
  const { scene, situation, attempt } = await attemptFor(
    argument("getOdds", "request", MoveRequestSchema, given),
  );
  return refusalOf(situation.ruleset, situation.snapshot, attempt)
    ? null
    : oddsFor(scene, situation, attempt);
});

export const setHold = explaining(async (given: unknown) => {
  const { holder, held, ...terms } = argument("setHold", "request", HoldSchema, given);
  const scene = sceneOf([holder, held]);
  requireStage((await loadSituation(scene, [holder.id, held.id])).ruleset, terms.stage);
  const pair = { scene: scene.id ?? "", holder: holder.id, held: held.id };
  return askForCard({ type: "set-hold", ...pair, ...terms, mode: currentMode() });
});

export const releaseHold = explaining(async (given: unknown) => {
  const { holder, held } = argument("releaseHold", "pair", PairSchema, given);
  const scene = sceneOf([holder, held]);
  if (!holdInfosIn(scene).some((hold) => hold.holder.id === holder.id && hold.held.id === held.id))
    throw new Declined(text("refusals.no-hold"));
  if (!game.user.isGM) return startMove({ move: "release", by: holder, on: held });
  const pair = { scene: scene.id ?? "", holder: holder.id, held: held.id };
  return askForCard({ type: "set-hold", ...pair, stage: null, mode: currentMode() });
});
