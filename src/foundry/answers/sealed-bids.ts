/** The socket reaches every client, so a bid travels as a salted hash until all are in. */

import * as v from "valibot";
import { TenderSchema, type Tender } from "../../engine/index.ts";
import { bidsAreIn, type Card } from "../cards/record.ts";
import { unsettledCards } from "../cards/store.ts";
import { Declined, inBackground } from "../core/notices.ts";
import { askReferee } from "../net/requests.ts";

const SecretSchema = v.object({ ...TenderSchema.entries, salt: v.string() });

/** Kept in the tab's own storage, so that a bidder who reloads can still open the bid. */
function storageKey(hash: string): string {
  return `clinch.bid.${hash}`;
}

function secretBehind(hash: string): v.InferOutput<typeof SecretSchema> | undefined {
  const secret = v.safeParse(SecretSchema, JSON.parse(sessionStorage.getItem(storageKey(hash)) ?? "null"));
  return secret.success ? secret.output : undefined;
}

/** The bid behind a seal, if it was made in this tab. */
export function sealedAmount(hash: string): number | undefined {
  return secretBehind(hash)?.amount;
}

export async function sealBids(card: Card, tenders: ReadonlyMap<number, Tender>): Promise<void> {
  const { freshSalt, hashOf } = await import("./bid-hash.ts");
  const replies = [...tenders].map(([number, tender]) => {
    const secret = { ...tender, salt: freshSalt() };
    const hash = hashOf(secret);
    sessionStorage.setItem(storageKey(hash), JSON.stringify(secret));
    return { number, reply: { type: "seal" as const, hash } };
  });
  await askReferee({ type: "answer", card: card.id, replies });
}

const opened = new Set<string>();

async function openOwnBids(card: Card): Promise<void> {
  const own = card.seals.flatMap(({ number, hash }) => {
    const secret = secretBehind(hash);
    const isDue = !opened.has(hash) && card.report.waitingFor.some((open) => open.number === number);
    return isDue && secret ? [{ hash, number, reply: { type: "bid" as const, ...secret } }] : [];
  });
  if (own.length === 0) return;
  for (const { hash } of own) opened.add(hash);
  try {
    const replies = own.map(({ number, reply }) => ({ number, reply }));
    await askReferee({ type: "answer", card: card.id, replies });
  } catch (error) {
    for (const { hash } of own) opened.delete(hash);
    // Silence changes nothing in the world, so nothing else would prompt another try.
    if (error instanceof Declined && error.reason.key === "notices.noReply") openBids();
    throw error;
  }
  for (const { hash } of own) sessionStorage.removeItem(storageKey(hash));
}

/** Opens this client's bids on every card where all the bids are sealed. */
export function openBids(): void {
  if (game.users.activeGM)
    for (const card of unsettledCards().filter(bidsAreIn)) inBackground(openOwnBids(card));
}
