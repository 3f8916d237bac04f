import { t } from "../../foundry/core/i18n.ts";
import { inBackground, notify } from "../../foundry/core/notices.ts";
import { templatePath } from "../../foundry/core/templates.ts";
import { ClinchWindow } from "../forms/clinch-window.ts";
import { checkWorld, type Report } from "./report.ts";

class CheckWindow extends ClinchWindow {
  static override DEFAULT_OPTIONS = {
    position: { width: 640 },
    window: { title: "CLINCH.menus.check.name" },
  };

  static override PARTS = { check: { template: templatePath("check") } };

  #report: Report | null = null;
  #isRunning = false;
  #status: HTMLElement | null = null;

  /** Closing the window does not stop a run, and a second run would remove the first one's documents. */
  async check(): Promise<void> {
    if (this.#isRunning) {
      await this.render({ force: true });
      return;
    }
    [this.#isRunning, this.#report] = [true, null];
    try {
      await this.render({ force: true });
      this.#report = await checkWorld((probe) =>
        this.#status?.replaceChildren(t("check.trying", { name: t(`check.probes.${probe}`) })),
      );
    } finally {
      this.#isRunning = false;
    }
    await this.render();
  }

  /** The text is also left selected, for a browser that refuses. */
  async #copy(): Promise<void> {
    this.element.querySelector("textarea")?.select();
    await game.clipboard.copyPlainText(this.#report?.text ?? "");
    notify("info", t("check.copied"));
  }

  protected override _prepareContext(): Promise<object> {
    return Promise.resolve({ report: this.#report });
  }

  protected override _onRender(): Promise<void> {
    this.#status = this.element.querySelector('[role="status"]');
    const copy = this.element.querySelector<HTMLElement>('[data-check="copy"]');
    copy?.addEventListener("click", () => inBackground(this.#copy()));
    copy?.focus();
    this.element
      .querySelector('[data-check="again"]')
      ?.addEventListener("click", () => inBackground(this.check()));
    return Promise.resolve();
  }
}

let checkWindow: CheckWindow | undefined;

export function showWorldCheck(): Promise<void> {
  return (checkWindow ??= new CheckWindow()).check();
}
