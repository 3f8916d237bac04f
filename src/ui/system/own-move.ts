/** Plays a grapple, an escape or the like that was begun from the game system's own sheet. */
import { findMove, wayOutFor, WORK_LOOSE, type Attempt, type Ruleset } from "../../engine/index.ts";
import { rulesetString, t } from "../../foundry/core/i18n.ts";
import { inBackground, reportError } from "../../foundry/core/notices.ts";
import { loadSituation } from "../../foundry/creatures/situation.ts";
import { visibleNamesIn } from "../../foundry/scene/secrecy.ts";
import { holdsIn } from "../../foundry/scene/state.ts";
import { tokensOf } from "../../foundry/scene/tokens.ts";
import { grabOffers } from "../../foundry/system/grab-offers.ts";
import { systemPlay } from "../../foundry/system/part.ts";
import {
  happeningIn,
  locate,
  modeOf,
  strikeIn,
  tokensAround,
  type Located,
} from "../../foundry/system/reports.ts";
import { playsOwnMove } from "../../foundry/system/table.ts";
import { totalFrom } from "../../sheets/made-roll.ts";
import type { OwnMove } from "../../sheets/system-part.ts";
import { askToChoose } from "../forms/choice-dialog.ts";
import { pickCreature } from "../moves/aiming.ts";
import { launch } from "../moves/launch.ts";
import { creaturesAround } from "../moves/selection.ts";
import { cardRerolledBy, reroll } from "./own-reroll.ts";
import { afterEarlierRolls } from "./roll-order.ts";

/** A grab follows its hit at once, with at most the damage between them. */
const MESSAGES_BEFORE_GRAB = 6;

/** A grapple is the ruleset's opening move, whatever that is called. */
async function pickMove(ruleset: Ruleset, { moves }: OwnMove, who: string): Promise<string | null> {
  const ids = moves
    .map((id) => (id === "grapple" ? ruleset.opening : id))
    .filter((id) => findMove(ruleset, id));
  if (ids.length < 2) return ids[0] ?? null;
  const string = (id: string, key: string): string => rulesetString(ruleset.id, `moves.${id}.${key}`);
  const options = ids.map((id) => ({ id, label: string(id, "label"), hint: string(id, "hint") }));
  return askToChoose({ title: t("system.grappleOrShove", { who }), intro: "", options });
}

/** An escape is from a holder, whoever is targeted. Null if there is none, as with a web that Clinch knows nothing of. */
async function pickHolder({ scene, token }: Located, targets: readonly string[]): Promise<string | null> {
  const holders = holdsIn(scene).flatMap(({ holder, held }) => (held === token.id ? holder : []));
  if (holders.length < 2) return holders[0] ?? null;
  const candidates = creaturesAround(scene, token).filter((each) => holders.includes(each.token.id));
  return holders.find((id) => targets.includes(id)) ?? pickCreature(scene, t("pick.foe"), candidates);
}

/** A system may roll a monster's grab as a plain grapple, which is told by the hit that has just come before it. */
function grabDue({ token }: Located, [victim]: readonly string[], roll: ChatMessage): Attempt | undefined {
  const soFar = game.messages.contents.filter(({ timestamp }) => timestamp <= roll.timestamp);
  const attacks = soFar.slice(-MESSAGES_BEFORE_GRAB).flatMap((message) => {
    const placed = strikeIn(message);
    return placed?.token === token ? [{ message, placed }] : [];
  });
  const last = attacks.at(-1);
  return last && grabOffers(last.message, last.placed).find((offer) => offer.victim.id === victim)?.attempt;
}

function targetsOf(actor: Located, { on }: OwnMove): string[] {
  const targeted = [...game.user.targets].map(({ id }) => id).filter((id) => id !== actor.token.id);
  return (on ? tokensAround(actor, on) : tokensOf(actor.scene, targeted)).map(({ id }) => id);
}

/** All of a user's tabs hear of their roll, and one id makes their requests one. A card cannot share its roll's id. */
function requestIdFor({ id }: ChatMessage): string | undefined {
  return id?.split("").reverse().join("");
}

async function play(actor: Located, own: OwnMove, targets: string[], message?: ChatMessage): Promise<void> {
  const { scene, token } = actor;
  const { rolled } = own;
  const id = message && requestIdFor(message);
  if (id && game.messages.has(id)) return;
  const { ruleset, snapshot } = await loadSituation(scene, [token.id, ...targets]);
  const picked = await pickMove(ruleset, own, visibleNamesIn(scene)(token.id));
  if (picked === null) return;
  const rerolled = cardRerolledBy(actor, own, picked);
  if (rolled && rerolled) return reroll(rerolled, rolled, id);

  const isFromBonds = picked === "escape" && wayOutFor(ruleset, snapshot, token.id) === WORK_LOOSE;
  const move = isFromBonds ? WORK_LOOSE : picked;
  const holder = move === "escape" ? await pickHolder(actor, targets) : undefined;
  if (holder === null) return;
  const on = holder ? [holder] : isFromBonds ? [] : targets;
  const switches = Object.entries(own.with ?? {}).filter(
    ([name]) => findMove(ruleset, move)?.switches?.[name],
  );
  const grab = rolled && message && move === ruleset.opening ? grabDue(actor, on, message) : undefined;
  // The system graded its roll against its own target, who may not be the holder.
  const degree = on[0] === targets[0] ? rolled?.degree : undefined;
  await launch(scene, grab ?? { move, by: [token.id], on, with: Object.fromEntries(switches) }, {
    configure: false,
    adjustment: rolled && totalFrom({ ...rolled, degree }),
    mode: message && modeOf(message),
    id,
  });
}

export function startOwnMove(own: OwnMove, message?: ChatMessage): void {
  const actor = locate(own.by);
  if (!actor) return;
  const targets = targetsOf(actor, own);
  const start = (): Promise<void> => play(actor, own, targets, message);
  (own.rolled ? afterEarlierRolls(actor, start) : start()).catch((error: unknown) =>
    reportError(error, visibleNamesIn(actor.scene)),
  );
}

/** Runs on the client that posted the message, which then asks the referee as if its user had clicked. */
export function onOwnReport(message: ChatMessage): void {
  const look = async (): Promise<void> => {
    await systemPlay.load();
    const happening = happeningIn(message);
    if (happening?.type === "move" && playsOwnMove()) startOwnMove(happening, message);
  };
  inBackground(look());
}
