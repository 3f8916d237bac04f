import { marginOfError, SPARRING_ROUNDS, USUAL_FIGHTS, USUAL_SEED } from "../../engine/sparring/sparring.ts";
import { localize, t } from "../../foundry/core/i18n.ts";
import { inBackground } from "../../foundry/core/notices.ts";
import { templatePath } from "../../foundry/core/templates.ts";
import { ClinchWindow } from "../forms/clinch-window.ts";
import { stateLabels, type StateLabel } from "./bout-view.ts";
import {
  lineupOnScene,
  lineupProblem,
  sceneCandidates,
  SIDES,
  worldCandidates,
  type Candidate,
  type Lineup,
  type Side,
} from "./entrants.ts";
import { showBouts, useRuleset } from "./results.ts";

const FIGHT_COUNTS = [400, USUAL_FIGHTS, 10_000];

interface SparringView extends foundry.applications.api.ApplicationV2.RenderContext {
  readonly id: string;
  readonly sides: {
    side: string;
    legend: string;
    pick: string;
    entrants: { name: string; count: string; countLabel: string; removeLabel: string }[];
  }[];
  readonly groups: { label: string; candidates: { key: string; name: string }[] }[];
  readonly fightCounts: { fights: number; label: string; selected: boolean }[];
  readonly seed: string;
  readonly states: StateLabel[];
  readonly policy: string[];
}

class SparringWindow extends ClinchWindow {
  static override DEFAULT_OPTIONS = {
    tag: "form",
    position: { width: 820 },
    window: { title: "CLINCH.menus.sparring.name" },
    form: {
      closeOnSubmit: false,
      handler(this: SparringWindow): Promise<void> {
        inBackground(this.#run());
        return Promise.resolve();
      },
    },
  };

  static override PARTS = { form: { template: templatePath("sparring") } };

  readonly #lineup = lineupOnScene(canvas.scene);
  #candidates: Record<string, Candidate[]> = {};
  readonly #picks: Record<Side, string> = { attackers: "", defenders: "" };
  #fights = USUAL_FIGHTS;
  #seed = String(USUAL_SEED);
  #running = new AbortController();

  protected override _prepareContext(): Promise<SparringView> {
    this.#candidates = { scene: sceneCandidates(), world: worldCandidates() };
    return Promise.resolve({
      id: this.id,
      sides: SIDES.map((side) => ({
        side,
        legend: t(`sparring.${side}`),
        pick: t(`sparring.pick.${side}`),
        entrants: this.#lineup[side].map(({ name, count }) => ({
          name,
          count,
          countLabel: t("sparring.count", { name }),
          removeLabel: t("sparring.remove", { name }),
        })),
      })),
      groups: Object.entries(this.#candidates).map(([group, all]) => ({
        label: t(`sparring.groups.${group}`),
        candidates: all.map(({ key, name }) => ({ key, name })),
      })),
      fightCounts: FIGHT_COUNTS.map((fights) => ({
        fights,
        label: t("sparring.fightCount", { fights, margin: Math.round(100 * marginOfError(fights)) }),
        selected: fights === this.#fights,
      })),
      seed: this.#seed,
      states: stateLabels(),
      policy: ["rounds", "attackers", "holds", "choices", "limits"].map((line) =>
        t(`sparring.policy.${line}`, { rounds: SPARRING_ROUNDS }),
      ),
    });
  }

  #field(name: string): HTMLInputElement | null {
    return this.element.querySelector(`[name="${name}"]`);
  }

  #readForm(): void {
    const typed = (name: string): string => this.#field(name)?.value.trim() ?? "";
    for (const side of SIDES)
      this.#lineup[side].forEach((entrant, row) => (entrant.count = typed(`${side}-${row}`)));
    for (const side of SIDES) this.#picks[side] = typed(side);
    this.#fights = Number(typed("fights"));
    this.#seed = typed("seed");
  }

  #showProblem(problem: string): void {
    this.element.querySelector(".clinch-problem")?.replaceChildren(problem);
  }

  /** Moves the creature in a side's picker into its line-up. Returns whether there was one. */
  #takePick(side: Side): boolean {
    const picked = Object.values(this.#candidates)
      .flat()
      .find(({ key }) => key === this.#picks[side]);
    this.#picks[side] = "";
    if (picked) this.#lineup[side].push({ ...picked, count: "1" });
    return picked !== undefined;
  }

  /** Results for another line-up would mislead, so they go, and so does a run in progress. */
  async #showLineup(): Promise<void> {
    this.#running.abort();
    await this.render();
  }

  async #changeLineup(side: Side, row: string | undefined): Promise<void> {
    this.#readForm();
    if (row !== undefined) this.#lineup[side].splice(Number(row), 1);
    else if (!this.#takePick(side)) {
      this.#showProblem(t("sparring.problems.nonePicked"));
      return;
    }
    await this.#showLineup();
    this.#field(side)?.focus();
  }

  async #run(): Promise<void> {
    this.#readForm();
    // A creature that was picked is meant to fight, whether or not Add was pressed.
    if (SIDES.filter((side) => this.#takePick(side)).length > 0) {
      await this.#showLineup();
      this.element.querySelector<HTMLElement>("[data-button]")?.focus();
    }
    const seedProblem = /^\d{1,9}$/.test(this.#seed) ? null : { key: "sparring.problems.seed" };
    const problem = lineupProblem(this.#lineup) ?? seedProblem;
    this.#showProblem(problem ? localize(problem) : "");
    if (problem) return;
    this.#running.abort();
    this.#running = new AbortController();
    const copy = (side: Side): Lineup[Side] => this.#lineup[side].map((entrant) => ({ ...entrant }));
    await showBouts(this.element, {
      lineup: { attackers: copy("attackers"), defenders: copy("defenders") },
      fights: this.#fights,
      seed: Number(this.#seed),
      signal: this.#running.signal,
    });
  }

  protected override _onRender(): Promise<void> {
    for (const button of this.element.querySelectorAll<HTMLElement>("[data-side]")) {
      const { side, row } = button.dataset;
      button.addEventListener("click", () => inBackground(this.#changeLineup(side as Side, row)));
    }
    for (const side of SIDES) {
      const picker = this.#field(side);
      if (picker) picker.value = this.#picks[side];
    }
    this.element.querySelector(".clinch-sparring-bouts")?.addEventListener("click", ({ target }) => {
      const id = (target as Element).closest<HTMLElement>("[data-use]")?.dataset.use;
      if (id) inBackground(useRuleset(this.element, id));
    });
    this.element.querySelector("[data-cancel]")?.addEventListener("click", () => this.#running.abort());
    return Promise.resolve();
  }

  protected override _onClose(): void {
    this.#running.abort();
  }
}

export function showSparring(): Promise<unknown> {
  return new SparringWindow().render({ force: true });
}
