/** Prepares one ruleset's chart, and the same figures as a table, for `templates/sparring-bout.hbs`. */
import { FIGHT_STATES, type FightState, type SparringResult } from "../../engine/sparring/sparring.ts";
import { rulesetString, t } from "../../foundry/core/i18n.ts";
import { activeRulesetId } from "../../foundry/core/settings.ts";
import type { Bout } from "./bouts.ts";

/** In the chart's own units, where 100% is 100 high. */
const BAR = { left: 32, step: 20, width: 17 };
/** From the foot of a bar upwards, so that the chance of being beaten can be read off the axis. */
const STACKED: readonly FightState[] = ["beaten", "held", "free", "won"];

interface Bar {
  readonly round: number;
  readonly middle: number;
  readonly parts: { state: FightState; x: number; y: string; width: number; height: string }[];
  readonly cells: string[];
}

export interface StateLabel {
  readonly state: FightState;
  readonly label: string;
  readonly hint: string;
}

interface ResultView {
  readonly grip: string;
  readonly length: string;
  readonly description: string;
  readonly axis: { y: number; label: string }[];
  readonly bars: Bar[];
  readonly states: StateLabel[];
}

export interface BoutView extends Pick<Bout, "ruleset" | "note"> {
  readonly name: string;
  readonly isInUse: boolean;
  readonly result: ResultView | null | undefined;
}

function percent(share: number): string {
  return t("odds.percent", { percent: Math.round(100 * share) });
}

function barOf(shares: Record<FightState, number>, index: number): Bar {
  const x = BAR.left + index * BAR.step;
  let y = 100;
  const parts = STACKED.filter((state) => shares[state] > 0).map((state) => {
    const height = 100 * shares[state];
    y -= height;
    return { state, x, y: y.toFixed(2), width: BAR.width, height: height.toFixed(2) };
  });
  return {
    round: index + 1,
    middle: x + BAR.width / 2,
    parts,
    cells: FIGHT_STATES.map((state) => percent(shares[state])),
  };
}

export function stateLabels(): StateLabel[] {
  return FIGHT_STATES.map((state) => ({
    state,
    label: t(`sparring.states.${state}.label`),
    hint: t(`sparring.states.${state}.hint`),
  }));
}

function resultView(name: string, { grip, rounds, medianRound }: SparringResult): ResultView {
  const last = Object.entries(rounds.at(-1) ?? {}).map(([state, share]) => [state, percent(share)] as const);
  return {
    grip: t("sparring.grip", { chance: percent(grip) }),
    length:
      medianRound === null
        ? t("sparring.noMedian", { ...Object.fromEntries(last), rounds: rounds.length })
        : t("sparring.median", { round: medianRound }),
    description: t("sparring.chart", { ...Object.fromEntries(last), name, rounds: rounds.length }),
    axis: [0, 0.5, 1].map((share) => ({ y: 100 - 100 * share, label: percent(share) })),
    bars: rounds.map(barOf),
    states: stateLabels(),
  };
}

export function boutView({ ruleset, result, note }: Bout): BoutView {
  const name = rulesetString(ruleset, "name");
  return {
    ruleset,
    name,
    note,
    isInUse: ruleset === activeRulesetId(),
    result: result && resultView(name, result),
  };
}
