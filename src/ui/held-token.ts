import { partnerIn, text, type Hold } from "../engine/index.ts";
import type { Token } from "../foundry/creatures.ts";
import { notify } from "../foundry/notices.ts";
import { namerIn } from "../foundry/secrecy.ts";
import { localize } from "../foundry/words.ts";

export function explainBlockedMove(token: Token, hold: Hold): void {
  const reason = text("notices.cannotWalk", { who: token, other: { id: partnerIn(hold, token.id) } });
  notify("warn", localize(reason, namerIn(token.parent)));
}
