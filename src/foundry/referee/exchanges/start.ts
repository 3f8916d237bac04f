import {
  attemptAsPlayed,
  findMove,
  prepareMove,
  refusalOf,
  rulesets,
  text,
  type Attempt,
  type Ruleset,
  type Text,
} from "../../../engine/index.ts";
import { draftCard } from "../../cards/draft.ts";
import { requireListenersConsent } from "../../cards/exchange-hooks.ts";
import type { Card } from "../../cards/record.ts";
import { isBusy, isOvertaken } from "../../cards/store.ts";
import { movesThisRound } from "../../cards/this-round.ts";
import { requireValidValues } from "../../core/field-checks.ts";
import { rulesetKey } from "../../core/i18n.ts";
import { Declined, declined } from "../../core/notices.ts";
import { missingRulesetNotice } from "../../core/settings.ts";
import { withoutFallbacks } from "../../core/third-party.ts";
import { rulesetIdFor, snapshotOf, type Situation } from "../../creatures/situation.ts";
import type { RequestOf } from "../../net/protocol.ts";
import { requireReadable } from "../../scene/state.ts";
import { requireActor, requireScene, requireToken } from "../../scene/tokens.ts";
import { advance } from "./advance.ts";
import { requireRightToAct } from "./parties.ts";
import { reachWarnings } from "./reach.ts";
import { withRollsTaken } from "./rolled-ahead.ts";
import { statWarnings } from "./stat-warnings.ts";
import { repeatWarnings } from "./turn-prompts.ts";

/** A tangle has one open exchange at a time. */
export function requireIdle(scene: Scene, { snapshot }: Situation): void {
  if (
    isBusy(
      scene,
      snapshot.creatures.map(({ id }) => id),
    )
  )
    throw declined("busy");
}

export function requireOneRuleset({ ruleset, snapshot }: Situation): void {
  if (snapshot.holds.some((hold) => hold.ruleset !== ruleset.id)) throw declined("mixedRulesets");
}

function warningsAbout(scene: Scene, attempt: Attempt, situation: Situation): Text[] {
  const [move, context] = prepareMove(situation.ruleset, situation.snapshot, attempt);
  return [...reachWarnings(scene, situation, attempt), ...(move.warnings?.(context) ?? [])];
}

/** The card of a move that is allowed, before anything has been asked. */
function openingCard(
  scene: Scene,
  ruleset: Ruleset,
  request: RequestOf<"start">,
  sender: User,
  id: string,
): Card {
  const { attempt, mode, adjustment, askEach } = request;
  const snapshot = snapshotOf(ruleset, scene, [...attempt.by, ...attempt.on]);
  const situation = { ruleset, snapshot };
  const move = findMove(ruleset, attempt.move);
  if (!move) throw declined("unknownToGm", { move: attempt.move });
  requireRightToAct(sender, scene, snapshot.holds, move, attempt);
  requireIdle(scene, situation);
  requireOneRuleset(situation);
  // A game system's roll comes from a sheet, not from a card, and cannot be clicked again.
  if (!adjustment.system && isOvertaken(request.scene, attempt.by[0] ?? "", request.after))
    throw declined("stale");
  requireValidValues(move.switches ?? {}, attempt.with);
  const refusal = refusalOf(ruleset, snapshot, attempt);
  if (refusal && (refusal.impossible || !request.override || !sender.isGM))
    throw new Declined(refusal.reason);

  const title = text(rulesetKey(ruleset.id, `moves.${attempt.move}.label`));
  const made = attemptAsPlayed(ruleset, snapshot, attempt);
  const card = draftCard({ id, scene, mode, kind: "move", title, attempt: made }, situation);
  const counted = { ...snapshot, thisRound: movesThisRound(ruleset, card) };
  const recording = { snapshot: counted, answers: [] };
  const standIn = snapshot.holds.length === 0 ? missingRulesetNotice() : null;
  return {
    ...card,
    starter: { user: sender.id ?? "", adjustment, askEach },
    recording,
    notes: [
      ...(standIn ? [standIn] : []),
      ...(refusal ? [text("card.overridden")] : []),
      ...warningsAbout(scene, made, { ruleset, snapshot: counted }),
      ...repeatWarnings(ruleset, { ...card, recording }),
    ],
    statWarnings: statWarnings(scene, made, situation.ruleset),
  };
}

export async function startExchange(request: RequestOf<"start">, sender: User, id: string): Promise<void> {
  const scene = requireScene(request.scene);
  requireReadable(scene);
  const parties = [...request.attempt.by, ...request.attempt.on];
  for (const creature of parties) requireActor(requireToken(scene, creature));
  const ruleset = await rulesets.load(rulesetIdFor(scene, parties));
  const card = withoutFallbacks(() => openingCard(scene, ruleset, request, sender, id));
  requireListenersConsent(card);
  await advance(request.rolled ? withRollsTaken(scene, ruleset, card, sender, request.rolled) : card);
}
