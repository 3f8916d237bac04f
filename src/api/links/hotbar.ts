/** Makes a macro of a move that was dropped on the hotbar. */
import * as v from "valibot";
import { MODULE_ID, MODULE_PATH } from "../../foundry/core/module.ts";
import { declined } from "../../foundry/core/notices.ts";

/** The icons that the build has put in `dist/icons/`. */
declare const MOVE_ICONS: readonly string[];

const DropSchema = v.object({
  move: v.string(),
  name: v.pipe(v.string(), v.nonEmpty()),
  icon: v.optional(v.string(), ""),
});

/** A macro's picture must be a file. An outside ruleset's icon may have none. */
function pictureOf(icon: string): string {
  return `${MODULE_PATH}/${MOVE_ICONS.includes(icon) ? `dist/icons/${icon}.svg` : "styles/icons/grappling.svg"}`;
}

/** The macro names no token, so it serves whichever is selected when it is run. */
function macroFor(move: string, name: string, icon: string): Macro.CreateData & { command: string } {
  const command = [
    `await game.modules.get("${MODULE_ID}")?.api`,
    `  ?.startMove({ move: ${JSON.stringify(move)}, configure: event?.shiftKey })`,
    `  .catch(({ message }) => ui.notifications.warn(foundry.utils.escapeHTML(message)));`,
  ].join("\n");
  return { name, command, type: "script", img: pictureOf(icon) };
}

export async function assignMove(dropped: unknown, slot: number): Promise<void> {
  const { move, name: label, icon } = v.parse(DropSchema, dropped);
  // A hotbar may draw the name as HTML or as text, so it is made harmless in a way that reads well as either.
  const name = label.replaceAll("<", "‹").replaceAll(">", "›");
  if (!game.user.can("MACRO_SCRIPT")) throw declined("noScriptMacros");
  const data = macroFor(move, name, icon);
  // Another user's macro may be one that this user cannot run.
  const macro =
    game.macros.find((each) => each.isAuthor && each.name === name && each.command === data.command) ??
    (await Macro.implementation.create(data));
  if (macro) await game.user.assignHotbarMacro(macro, slot);
}
