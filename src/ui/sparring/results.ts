/** The lower part of the sparring window, which fills in as each ruleset finishes. */
import { marginOfError } from "../../engine/sparring/sparring.ts";
import { listOf, nameGroup, t } from "../../foundry/core/i18n.ts";
import { MODULE_ID } from "../../foundry/core/module.ts";
import { templatePath } from "../../foundry/core/templates.ts";
import { boutView } from "./bout-view.ts";
import { boutUnder, rulesetsWithDice, type Terms } from "./bouts.ts";
import type { Entrant } from "./entrants.ts";

function namesOf(side: readonly Entrant[]): string {
  const names = side.map(({ name, count }) => nameGroup(Array.from({ length: Number(count) }, () => name)));
  return listOf(names);
}

/** Makes a bout's ruleset the world's. Holds that have begun keep their own. */
export async function useRuleset(form: HTMLElement, id: string): Promise<void> {
  await game.settings.set(MODULE_ID, "ruleset", id);
  for (const bout of form.querySelectorAll<HTMLElement>(".clinch-bout"))
    bout.classList.toggle("is-in-use", bout.dataset.ruleset === id);
  form.querySelector<HTMLElement>(".is-in-use .clinch-in-use")?.focus();
}

export async function showBouts(form: HTMLElement, terms: Terms): Promise<void> {
  const { lineup, fights, seed, signal } = terms;
  const part = (name: string): HTMLElement | null => form.querySelector(`.clinch-sparring-${name}`);
  const [status, running, list] = [part("status"), part("running"), part("bouts")];
  const bar = form.querySelector("progress");
  if (!status || !running || !list || !bar) return;
  const finish = (line: string): void => {
    if (running.matches(":focus-within")) form.querySelector<HTMLElement>("[data-button]")?.focus();
    running.hidden = true;
    status.textContent = line;
  };
  signal.addEventListener("abort", () => running.hidden || finish(t("sparring.cancelled")));

  const names = { attackers: namesOf(lineup.attackers), defenders: namesOf(lineup.defenders) };
  const margin = (100 * marginOfError(fights)).toFixed(1);
  part("terms")?.replaceChildren(t("sparring.terms", { ...names, fights, seed, margin }));
  list.replaceChildren();
  status.textContent = t("sparring.running");
  bar.value = 0;
  running.hidden = false;

  const [template] = await foundry.applications.handlebars.loadTemplates({
    "clinch-sparring-bout": templatePath("sparring-bout"),
  });
  const ids = rulesetsWithDice();
  for (const [index, id] of ids.entries()) {
    const bout = await boutUnder(id, terms, (share) => (bar.value = (index + share) / ids.length));
    if (signal.aborted) return;
    list.insertAdjacentHTML("beforeend", template?.(boutView(bout)) ?? "");
  }
  finish(t("sparring.done"));
}
