/** Draws an `@Clinch[...]` link, and makes it answer the mouse and the keyboard. */
import { findMove, rulesets } from "../../engine/index.ts";
import { localize, rulesetString, t } from "../../foundry/core/i18n.ts";
import { Declined, inBackground } from "../../foundry/core/notices.ts";
import { activeRulesetId } from "../../foundry/core/settings.ts";
import { templatePath } from "../../foundry/core/templates.ts";
import { withSystem } from "../../foundry/system/part.ts";
import { borrowKeys, leadTabToCard } from "../../ui/view/keys.ts";
import { moveCalled } from "../ruleset-lookup.ts";
import { parseLink, SET_HOLD, termsUnder } from "./link-syntax.ts";

type LinkView = { readonly label: string } & (
  { readonly source: string; readonly icon: string; readonly hint: string } | { readonly problem: string }
);

interface Owned {
  readonly documentName: string;
  readonly uuid: string | null;
  readonly parent: Owned | null;
}

/** The text may be an actor's own, or that of one of its items or effects. */
function actorAbove(document: Owned | null | undefined): Owned | undefined {
  return !document || document.documentName === "Actor"
    ? (document ?? undefined)
    : actorAbove(document.parent);
}

async function viewOf(source: string, label: string | undefined): Promise<LinkView> {
  const ruleset = await rulesets.load(activeRulesetId());
  try {
    const link = parseLink(source);
    termsUnder(ruleset, link);
    const move = moveCalled(ruleset, link.action);
    const string = (part: string): string =>
      link.action === SET_HOLD ? t(`links.${part}`) : rulesetString(ruleset.id, `moves.${move}.${part}`);
    const icon = findMove(ruleset, move)?.icon ?? "link";
    return { source, icon, label: label || string("label"), hint: string("hint") };
  } catch (error) {
    if (!(error instanceof Declined)) throw error;
    return { label: label || source, problem: localize(error.reason) };
  }
}

async function draw(view: LinkView, sheet?: string | null): Promise<HTMLElement> {
  const html = await foundry.applications.handlebars.renderTemplate(templatePath("link"), { ...view, sheet });
  return Object.assign(document.createElement("span"), { innerHTML: html.trim() });
}

export async function drawLink(source: string, label?: string, relativeTo?: object): Promise<HTMLElement> {
  return draw(await viewOf(source, label), actorAbove(relativeTo as Owned | undefined)?.uuid);
}

/** Draws the one link that says why the rest of a text's are left as they were typed. */
export function drawLimit(label: string, max: number): Promise<HTMLElement> {
  return draw({ label, problem: t("notices.tooManyLinks", { max }) });
}

export function activate(element: HTMLElement): void {
  const anchor = element.querySelector<HTMLElement>("a.clinch-link");
  if (!anchor) return;
  const follow = (event: MouseEvent | KeyboardEvent): void => {
    event.preventDefault();
    // Many sheets roll an attack when its row is clicked.
    event.stopPropagation();
    if (event.detail > 1) return;
    inBackground(
      withSystem(import("./follow.ts")).then(({ followLink }) => followLink(anchor.dataset, event.shiftKey)),
    );
  };
  // Foundry calls this each time that the element is put into a page, so listeners must not pile up.
  borrowKeys(anchor);
  anchor.onclick = follow;
  anchor.onkeydown = (event) => {
    if (event.repeat || (event.key !== "Enter" && event.key !== " ")) return;
    leadTabToCard();
    follow(event);
  };
}
