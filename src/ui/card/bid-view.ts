import { costOf, tenderProblem, type Bid, type OpenPrompt, type Tender } from "../../engine/index.ts";
import { sealBids, sealedAmount } from "../../foundry/answers/sealed-bids.ts";
import { localize, seriesOf, t } from "../../foundry/core/i18n.ts";
import { Declined } from "../../foundry/core/notices.ts";
import { askReferee } from "../../foundry/net/requests.ts";
import { readTyped } from "../../sheets/index.ts";
import type { BidBox, Panel } from "./panel.ts";
import type { OpenedBid } from "./view-models.ts";
import type { Viewer } from "./viewer.ts";

const FIELDS = {
  amount: "amount",
  advantages: "moreAdvantages",
  disadvantages: "moreDisadvantages",
} as const;
const ANY_NUMBER = { type: "number", default: 0, min: -Infinity, max: Infinity } as const;

interface OpenBid {
  readonly number: number;
  readonly bid: Bid;
}

function draftKey({ card }: Viewer, number: number, field: string): string {
  return `${card.id}:${number}:${field}`;
}

/** Reads a bid box. An empty bid, or text that is not a number, gives NaN. */
function typedTender(viewer: Viewer, view: HTMLElement, number: number): Tender {
  const read = (field: keyof typeof FIELDS, blank: number): number => {
    const typed =
      view
        .querySelector<HTMLInputElement>(`[data-draft="${draftKey(viewer, number, field)}"]`)
        ?.value.trim() ?? "";
    const value = typed === "" ? blank : readTyped(ANY_NUMBER, typed);
    return typeof value === "number" ? value : NaN;
  };
  return {
    amount: read("amount", NaN),
    advantages: read("advantages", 0),
    disadvantages: read("disadvantages", 0),
  };
}

function costLine(bid: Bid, tender: Tender, isBlank: boolean): string {
  const problem = tenderProblem(bid, isBlank ? { ...tender, amount: 0 } : tender);
  if (problem) return localize(problem);
  if (isBlank) return t("bid.rate", { cost: costOf(bid, { ...tender, amount: 10 }) });
  const cost = costOf(bid, tender);
  return t("bid.cost", { cost, left: bid.purse - cost });
}

function boxView(viewer: Viewer, { number, bid }: OpenBid): BidBox {
  viewer.buttons.onInput((view) => {
    const line = view.querySelector(`[data-cost="${number}"]`);
    const isBlank =
      view.querySelector<HTMLInputElement>(`[data-draft="${draftKey(viewer, number, "amount")}"]`)?.value ===
      "";
    if (line) line.textContent = costLine(bid, typedTender(viewer, view, number), isBlank);
  });
  return {
    number,
    creatures: viewer.seen([bid.by]),
    legend: t("bid.box", { name: viewer.distinctNameOf(bid.by), bid: localize(bid.label) }),
    facts: [
      t("bid.purse", { currency: localize(bid.currency), purse: bid.purse }),
      ...bid.edges.map(({ label, value }) =>
        t(value > 0 ? "bid.advantages" : "bid.disadvantages", {
          label: localize(label),
          count: Math.abs(value),
        }),
      ),
    ],
    inputs: Object.entries(FIELDS).map(([field, label]) => ({
      field,
      key: draftKey(viewer, number, field),
      label: t(`bid.${label}`),
    })),
  };
}

/** All the bids that one user makes together, sealed by one button. */
export function bidPanel(viewer: Viewer, prompts: readonly OpenPrompt[]): Panel {
  const bids = prompts.flatMap(({ number, prompt }): OpenBid[] =>
    prompt.type === "bid" ? [{ number, bid: prompt }] : [],
  );
  const first = bids[0]?.bid.by ?? "";
  const label = t(bids.length > 1 ? "bid.sealAll" : "bid.seal");
  const seal = viewer.buttons.add(
    { key: `bid:${first}`, icon: "envelope", label, hint: t("bid.sealHint") },
    ({ view }) => {
      const tenders = bids.map(({ number, bid }) => {
        const tender = typedTender(viewer, view, number);
        const problem = tenderProblem(bid, tender);
        if (problem) throw new Declined({ key: "bid.refused", with: { name: [bid.by], problem } });
        return [number, tender] as const;
      });
      return sealBids(viewer.card, new Map(tenders));
    },
  );
  return {
    heading: t("bid.heading"),
    onBehalf: viewer.actsOnBehalf(first),
    buttons: [seal],
    boxes: bids.map((bid) => boxView(viewer, bid)),
  };
}

/** Confirms each of the reader's sealed bids, and offers a new one where this tab cannot open it. */
export function sealedPanels(viewer: Viewer): Panel[] {
  const { card, buttons } = viewer;
  return card.report.waitingFor.flatMap(({ number, prompt: { by } }): Panel[] => {
    const seal = card.seals.find((each) => each.number === number);
    if (!seal || !viewer.owns(by)) return [];
    const [name, amount] = [viewer.distinctNameOf(by), sealedAmount(seal.hash)];
    if (amount !== undefined)
      return [{ heading: t("bid.sealed", { name, amount }), onBehalf: false, buttons: [] }];
    if (viewer.actsOnBehalf(by)) return [];
    const again = buttons.add(
      { key: `bid-again:${number}`, icon: "envelope-open", label: t("bid.again"), hint: t("bid.againHint") },
      () => askReferee({ type: "rebid", card: card.id }),
    );
    return [{ heading: t("bid.lost", { name }), onBehalf: false, buttons: [again] }];
  });
}

/** A bid's cost would give away a GM's creature's advantages. */
export function openedBids(viewer: Viewer): OpenedBid[][] {
  if (!viewer.seesNumbers) return [];
  return viewer.card.report.bids.map((group) =>
    group.map(({ by, label, tender: { amount, advantages = 0, disadvantages = 0 }, cost }) => ({
      name: viewer.distinctNameOf(by),
      creatures: viewer.seen([by]),
      label: localize(label),
      amount,
      isHighest: group.every((other) => other.by === by || other.tender.amount < amount),
      notes: seriesOf([
        ...(viewer.owns(by) || viewer.isPlayers(by) ? [t("bid.paid", { cost })] : []),
        ...(advantages > 0 ? [t("bid.addedAdvantages", { count: advantages })] : []),
        ...(disadvantages > 0 ? [t("bid.addedDisadvantages", { count: disadvantages })] : []),
      ]),
    })),
  );
}
