import * as v from "valibot";
import { sum } from "../values/lists.ts";
import { text, TextSchema, type Text } from "../values/text.ts";

const MAX_SITUATIONAL = 99;

export const BidSchema = v.object({
  type: v.literal("bid"),
  by: v.string(),
  label: TextSchema,
  /** The name of the resource that pays for the bid. `purse` is the amount that the bidder has. */
  currency: TextSchema,
  purse: v.number(),
  /** Advantages count up and disadvantages down. They change what a bid costs, never what it is worth. */
  edges: v.array(v.object({ label: TextSchema, value: v.number() })),
  /** The cost of a point with more advantages, and with more disadvantages. */
  rates: v.object({ ahead: v.number(), behind: v.number() }),
});
export type Bid = v.InferOutput<typeof BidSchema>;

/** A bidder's answer. The edges are situational ones, which the bidder adds on their own authority. */
export const TenderSchema = v.object({
  amount: v.number(),
  advantages: v.optional(v.number()),
  disadvantages: v.optional(v.number()),
});
export type Tender = v.InferOutput<typeof TenderSchema>;

export interface Paid {
  readonly amount: number;
  readonly cost: number;
}

/** A fraction of a point rounds up. */
export function costOf(
  { edges, rates }: Pick<Bid, "edges" | "rates">,
  { amount, advantages = 0, disadvantages = 0 }: Tender,
): number {
  const balance = sum(edges.map(({ value }) => value)) + advantages - disadvantages;
  const rate = balance > 0 ? rates.ahead : balance < 0 ? rates.behind : 1;
  // 10 × 1.1 is a hair over 11 in floating point.
  return Math.max(0, Math.ceil(amount * rate - 1e-9));
}

export function tenderProblem(bid: Bid, tender: Tender): Text | null {
  const isCount = (value = 0): boolean => Number.isInteger(value) && value >= 0;
  if (!isCount(tender.amount)) return text("problems.bid");
  const edges = [tender.advantages ?? 0, tender.disadvantages ?? 0];
  if (!edges.every((count) => isCount(count) && count <= MAX_SITUATIONAL))
    return text("problems.edges", { max: MAX_SITUATIONAL });
  const cost = costOf(bid, tender);
  return cost > bid.purse ? text("problems.unaffordable", { cost, purse: bid.purse }) : null;
}
