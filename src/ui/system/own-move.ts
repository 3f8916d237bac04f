/** Plays a grapple, an escape or the like that was begun from the game system's own sheet. */
import { findMove, type Ruleset } from "../../engine/index.ts";
import { systemPlay } from "../../foundry/system/part.ts";
import { rulesetString, t } from "../../foundry/core/i18n.ts";
import { inBackground, reportError } from "../../foundry/core/notices.ts";
import { loadSituation } from "../../foundry/creatures/situation.ts";
import { visibleNamesIn } from "../../foundry/scene/secrecy.ts";
import { tokensOf } from "../../foundry/scene/tokens.ts";
import { happeningIn, locate, tokensAround } from "../../foundry/system/reports.ts";
import { totalFrom } from "../../sheets/made-roll.ts";
import type { OwnMove } from "../../sheets/system-part.ts";
import { askToChoose } from "../forms/choice-dialog.ts";
import { launch } from "../moves/launch.ts";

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

async function play(own: OwnMove): Promise<void> {
  const actor = locate(own.by);
  if (!actor) return;
  const { scene, token } = actor;
  const targeted = [...game.user.targets].map(({ id }) => id).filter((id) => id !== token.id);
  const on = (own.on ? tokensAround(actor, own.on) : tokensOf(scene, targeted)).map(({ id }) => id);
  const { ruleset } = await loadSituation(scene, [token.id, ...on]);
  const move = await pickMove(ruleset, own, visibleNamesIn(scene)(token.id));
  if (move === null) return;
  const how = { configure: false, adjustment: own.rolled && totalFrom(own.rolled) };
  await launch(scene, { move, by: [token.id], on, with: {} }, how).catch((error: unknown) =>
    reportError(error, visibleNamesIn(scene)),
  );
}

export function startOwnMove(own: OwnMove): void {
  inBackground(play(own));
}

/** Runs on the client that posted the message, which then asks the referee as if its user had clicked. */
export function onOwnReport(message: ChatMessage): void {
  const look = async (): Promise<void> => {
    await systemPlay.load();
    const happening = happeningIn(message);
    if (happening?.type === "move") await play(happening);
  };
  inBackground(look());
}
