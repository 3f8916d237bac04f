/** A mob's chance of a capture. The sparring is fetched and run after the palette is drawn, which is then drawn again. */
import { MAX_SIDE, refusalOf, rulesets } from "../../engine/index.ts";
import type { FightState, Match } from "../../engine/sparring/sparring.ts";
import { t } from "../../foundry/core/i18n.ts";
import { inBackground } from "../../foundry/core/notices.ts";
import type { Situation } from "../../foundry/creatures/situation.ts";
import { redraw } from "../view/live-view.ts";
import { showOdds } from "./odds.ts";
import { fightInSlices } from "./slices.ts";

const ROUNDS = 3;
/** Within about three percentage points, 19 times in 20. */
const FIGHTS = 1000;

export interface CaptureView {
  readonly label: string;
  readonly beaten: string;
  readonly held: string;
}

interface Estimate {
  readonly key: string;
  readonly running: AbortController;
  /** How the victim stands after the last round. Null if the mob cannot even try. */
  shares?: Record<FightState, number> | null;
}

/** Only one palette is open at a time. */
let latest: Estimate | null = null;

async function spar(match: Match, estimate: Estimate): Promise<void> {
  try {
    const { matchRefusal, Sparring, USUAL_SEED } = await import("../../engine/sparring/sparring.ts");
    if (match.snapshot.holds.length === 0 && matchRefusal(match)) return;
    const sparring = new Sparring(match, USUAL_SEED, ROUNDS);
    await fightInSlices(sparring, { fights: FIGHTS, signal: estimate.running.signal });
    estimate.shares = sparring.result.rounds.at(-1) ?? null;
  } finally {
    estimate.shares ??= null;
    redraw();
  }
}

/** Null unless several face one, with nobody else in their holds, and with room for them all. */
function matchIn({ ruleset, snapshot }: Situation, mob: string[], targets: string[]): Match | null {
  const { holds, memos, options } = snapshot;
  if (mob.length < 2 || targets.length !== 1 || snapshot.creatures.length !== mob.length + 1) return null;
  const opening = { move: ruleset.opening, by: mob, on: targets, with: {} };
  const refusal = refusalOf(ruleset, snapshot, opening);
  if (mob.length > MAX_SIDE || refusal?.sizesOf || rulesets.familyOf(ruleset.id) === "diceless") return null;
  const creatures = snapshot.creatures.map(({ id, stats, conditions }) => ({ id, stats, conditions }));
  return { ruleset, snapshot: { creatures, holds, memos, options }, attackers: mob, defenders: targets };
}

export function captureChance(situation: Situation, mob: string[], targets: string[]): CaptureView | null {
  const inWords = (chance: number): string | undefined =>
    showOdds(() => ({ chance, approximate: true }))?.label;
  const match = inWords(0) === undefined ? null : matchIn(situation, mob, targets);
  if (!match) return null;
  const key = JSON.stringify([match.ruleset.id, match.snapshot, mob]);
  if (latest?.key !== key) {
    latest?.running.abort();
    latest = { key, running: new AbortController() };
    inBackground(spar(match, latest));
  }
  const { shares } = latest;
  if (shares === null) return null;
  const odds = (chance: number): string => (shares ? (inWords(chance) ?? "") : t("odds.capture.working"));
  const { beaten = 0, held = 0 } = shares ?? {};
  return {
    label: t("odds.capture.beaten", { rounds: ROUNDS }),
    beaten: odds(beaten),
    held: odds(beaten + held),
  };
}
