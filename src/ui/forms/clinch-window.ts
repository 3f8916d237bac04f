import { inBackground } from "../../foundry/core/notices.ts";
import { holdKeys } from "../view/keys.ts";

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;

/** The base of Clinch's windows, which keep the keyboard, close on Escape and stay on the screen. */
export class ClinchWindow extends HandlebarsApplicationMixin(ApplicationV2) {
  static override DEFAULT_OPTIONS: foundry.applications.api.ApplicationV2.DefaultOptions = {
    classes: ["clinch", "clinch-window"],
  };

  protected override _onFirstRender(): Promise<void> {
    holdKeys(this.element);
    this.element.addEventListener("keydown", (event) => {
      if (event.key !== "Escape" || event.isComposing) return;
      // Foundry's own Escape would close every other window too.
      event.stopPropagation();
      inBackground(this.close());
    });
    // Foundry does not move a window that grows, as one does when it unfolds or fills with results.
    new ResizeObserver(() => {
      if (this.rendered && !this.minimized) this.setPosition({});
    }).observe(this.element);
    return Promise.resolve();
  }
}
