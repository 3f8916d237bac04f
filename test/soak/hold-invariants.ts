/** Statuses match the holds, nobody is held who cannot be, and every hold that ends says so. */
import {
  CONDITIONS,
  countsUnder,
  filledOptions,
  isBonds,
  isEscort,
  modifiersFromHolds,
  readFields,
  STATUSES,
  statusesFromHolds,
  tangleOf,
} from "../../src/engine/index.ts";
import { prisonerViolations } from "./prisoner-invariants.ts";

const CORE_SPELLINGS = { restrain: "restrained", stun: "stunned", blind: "blinded", poison: "poisoned" };
const shownBy = (effects) =>
  effects.flatMap(({ statuses }) => statuses.map((status) => CORE_SPELLINGS[status] ?? status));
const ownStatuses = ({ effects }) => shownBy(effects.filter(({ active, isClinchs }) => active && !isClinchs));

function situationOf({ state, tokens, active }, rulesets, id: string) {
  const { holds } = tangleOf(Object.values(state.holds), [id]);
  const ruleset = rulesets.get(holds[0]?.ruleset ?? active);
  const creatures = tokens.map((each) => {
    const stats = { ...readFields(ruleset.stats, {}).values, hp: each.hp };
    for (const [stat, change] of Object.entries(state.resources[each.id] ?? {})) stats[stat] += change;
    return {
      id: each.id,
      stats,
      conditions: ownStatuses(each).filter((status) => CONDITIONS.includes(status)),
    };
  });
  const memos = (state.memos ?? []).filter((memo) => countsUnder(memo, ruleset.id));
  return { ruleset, snapshot: { creatures, holds, memos, options: filledOptions(ruleset) } };
}

function effectViolations(view, { rulesets, armour }): string[] {
  return view.tokens.flatMap((token) => {
    const { ruleset, snapshot } = situationOf(view, rulesets, token.id);
    const due = [...statusesFromHolds(ruleset, snapshot).get(token.id)];
    const added = token.effects.filter(({ isClinchs }) => isClinchs);
    const shown = shownBy(added).filter((status) => STATUSES.includes(status));
    const lacking = due.filter((status) => !ownStatuses(token).includes(status));
    const ac = armour.get(token.name) + Math.min(0, modifiersFromHolds(ruleset, snapshot, token.id).ac);
    return [
      shown.sort().join() !== lacking.sort().join() &&
        `Clinch shows [${shown}] on ${token.name}, and its holds give [${lacking}]`,
      added.some(({ active }) => !active) && `an effect of Clinch's on ${token.name} is not in force`,
      token.ac !== ac && `${token.name} has AC ${token.ac}, and its holds give ${ac}`,
    ].filter(Boolean);
  });
}

/** Written from the rules, and not from the referee's own judging. Only a binding outlasts its holder. */
function holderViolations({ state, tokens }, { rulesets }): string[] {
  const isDead = (token) => token.isDefeated || ownStatuses(token).includes("dead");
  return Object.values(state.holds).flatMap((hold) => {
    const [holder, held] = [hold.holder, hold.held].map((id) => tokens.find((each) => each.id === id));
    // A gullet keeps its dead, and opens only when the monster falls.
    if (hold.grab?.inside)
      return isDead(holder) || holder.hp <= 0
        ? [`${holder.name} has fallen, and ${held.name} is inside`]
        : [];
    const mayBeSubdued = hold.ruleset === "goblins-greatswords";
    const isOut =
      isDead(holder) || ownStatuses(holder).includes("unconscious") || (holder.hp <= 0 && !mayBeSubdued);
    const isInLine = isEscort(hold) && state.memos.some((memo) => isBonds(memo) && memo.on === holder.id);
    const isImmune =
      !hold.grab?.kind && held.overrides._shared?.immuneGrappled && hold.despiteImmunityOf !== held.id;
    return [
      isOut &&
        !isInLine &&
        !rulesets.get(hold.ruleset).stages[hold.stage]?.outlastsHolder &&
        `${holder.name} is out of the fight, and holds ${held.name}`,
      isDead(held) && !isEscort(hold) && `${held.name} is dead, and held`,
      isImmune && `${held.name} is immune, and held`,
    ].filter(Boolean);
  });
}

function insideViolations({ state, tokens }): string[] {
  return tokens.flatMap(({ id, name, isShrunk, width }) => {
    const isInside = Object.values(state.holds).some(
      ({ held, stage, grab }) => held === id && (grab?.inside || stage === "swallowed"),
    );
    const fits = isShrunk === isInside && (!isInside || width <= 0.5);
    return fits
      ? []
      : [`${name} is ${isInside ? "inside a monster, and not shrunk" : "free, and still shrunk"}`];
  });
}

function endingViolations({ cards }, { watch, together }): string[] {
  const endedBy = (hold) => cards.filter(({ ends, says }) => says && ends.includes(hold));
  const silent = [...watch.endings].filter(([hold, times]) => endedBy(hold).length < times);
  const since = cards.slice(together.afterCards);
  const told = new Set(together.holds.map((hold) => since.find(({ ends }) => ends.includes(hold))));
  const rulings = [...told].filter((card) => card?.kind === "ruling");
  return [
    ...silent.map(([hold]) => `the hold ${hold} ended, and no card says so`),
    ...(rulings.length > 1 ? [`holds that ended together took ${rulings.length} cards`] : []),
  ];
}

export function holdViolations(view, soak): string[] {
  const isThere = (id) => view.tokens.some((token) => token.id === id);
  if (Object.values(view.state.holds).some(({ holder, held }) => !isThere(holder) || !isThere(held)))
    return ["a hold names a token that is gone"];
  return [
    ...effectViolations(view, soak),
    ...holderViolations(view, soak),
    ...insideViolations(view),
    ...endingViolations(view, soak),
    ...prisonerViolations(view),
  ];
}
