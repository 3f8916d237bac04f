import { partnerIn, text } from "../engine/index.ts";
import type { Token } from "../foundry/creatures.ts";
import type { Block } from "../foundry/map/walks.ts";
import { inBackground, notify } from "../foundry/notices.ts";
import { namerIn } from "../foundry/secrecy.ts";
import { localize } from "../foundry/words.ts";
import { launch } from "./launch.ts";
import { moveButton } from "./move-buttons.ts";
import { movesOf } from "./token-moves.ts";
import { askToChoose } from "./choosing.ts";

/** A held arrow key tries to move many times. */
let isExplaining = false;

async function explain(scene: Scene, token: Token, { hold, isRope }: Block): Promise<void> {
  const nameOf = namerIn(scene);
  const intro = localize(
    text(isRope ? "notices.ropeTaut" : "notices.cannotWalk", {
      who: token,
      other: { id: partnerIn(hold, token.id) },
    }),
    nameOf,
  );
  const moves = movesOf(scene, token, []);
  const waysOut = (moves ? [moves.main, ...moves.others] : []).filter(({ attempt }) =>
    ["escape", "release"].includes(attempt.move),
  );
  const offer = waysOut.find(({ refusal }) => !refusal);
  if (!moves || !offer) {
    const reason = waysOut[0]?.refusal?.reason;
    notify("warn", reason ? `${intro} ${localize(reason, nameOf)}` : intro);
    return;
  }
  const { label, hint } = moveButton(moves.situation, offer, nameOf);
  const choice = await askToChoose({
    title: nameOf(token.id),
    intro,
    options: [{ id: offer.attempt.move, label, hint }],
  });
  if (choice !== null) await launch(scene, offer.attempt, { configure: false });
}

/** Tells a token's owner why it cannot walk, and offers the way out on the spot. */
export function explainBlockedMove(token: Token, block: Block): void {
  if (isExplaining || !token.parent) return;
  isExplaining = true;
  inBackground(
    explain(token.parent, token, block).finally(() => (isExplaining = false)),
    namerIn(token.parent),
  );
}
