import { text } from "../../../engine/index.ts";
import { bidsAreIn, hasOpenSeals, type Card } from "../../cards/record.ts";
import { declined } from "../../core/notices.ts";
import { owns, requireScene, tokenIn } from "../../scene/tokens.ts";
import { advance } from "./advance.ts";
import { askBidsAgain } from "./answer.ts";

/** A player takes back their unopened bids. Once the others may have been opened, all bid again, and the card says why. */
export async function withdrawBids(card: Card, sender: User): Promise<void> {
  const scene = requireScene(card.scene);
  const own = card.seals.filter(({ number }) =>
    card.report.waitingFor.some(
      (open) => open.number === number && owns(sender, tokenIn(scene, open.prompt.by)),
    ),
  );
  if (!hasOpenSeals(card) || own.length === 0) throw declined("stale");
  if (!bidsAreIn(card)) return advance({ ...card, seals: card.seals.filter((seal) => !own.includes(seal)) });
  const others = card.notes.filter(({ key }) => key !== "card.bidsAgain");
  await askBidsAgain({ ...card, notes: [...others, text("card.bidsAgain", { user: sender.name })] });
}
