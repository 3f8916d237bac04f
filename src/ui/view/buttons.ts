import { t, type NameLookup } from "../../foundry/core/i18n.ts";
import { inBackground, notify } from "../../foundry/core/notices.ts";

/** A button, as `templates/button.hbs` draws it. */
export interface Button {
  /** Unique within its view. */
  readonly key: string;
  readonly label: string;
  readonly hint?: string;
  readonly icon?: string;
  /** Drawn greyed, with the reason as its hint. A refused button can still be pressed, to repeat the reason or to override it. */
  readonly refused?: boolean;
  /** The move's chance of success, as the viewer may know it. */
  readonly odds?: string | undefined;
  /** The chance of each degree of success, as a sentence. */
  readonly degreeOdds?: string | undefined;
  /** The creatures that pointing at the button shows on the map. */
  readonly creatures?: readonly string[];
  /** The move that the button carries when it is dragged to the hotbar. */
  readonly drags?: { readonly move: string; readonly name: string };
}

export interface Press {
  readonly shiftKey: boolean;
  /** The view that holds the button, for reading its inputs. */
  readonly view: HTMLElement;
}
type Handler = (press: Press) => Promise<unknown> | undefined;

/** Shows which of a view's buttons have been pressed and are waiting, as for the referee. */
export function markRunning(view: HTMLElement, running: ReadonlySet<string>): void {
  for (const button of view.querySelectorAll<HTMLElement>("[data-clinch]"))
    button.ariaBusy = running.has(button.dataset.clinch ?? "") ? "true" : null;
}

/** The buttons of one drawing of a view, and what each does. */
export class Buttons {
  readonly #handlers = new Map<string, Handler>();
  readonly #watchers: ((view: HTMLElement) => void)[] = [];
  nameOf: NameLookup | undefined;

  add<B extends Button>(button: B, handler: Handler): B {
    this.#handlers.set(button.key, handler);
    return button;
  }

  /** Runs after each drawing and each keystroke, for text that follows what is typed. */
  onInput(watcher: (view: HTMLElement) => void): void {
    this.#watchers.push(watcher);
  }

  noteInput(view: HTMLElement): void {
    for (const watcher of this.#watchers) watcher(view);
  }

  /** `running` holds the keys of this view's presses that have not finished. */
  press(key: string, event: MouseEvent, view: HTMLElement, running: Set<string>): void {
    const handler = this.#handlers.get(key);
    if (!handler) return;
    // The second half of a double click may land on whatever button has been drawn there since.
    if (running.has(key) || event.detail > 1) {
      notify("info", t("notices.clickedTwice"));
      return;
    }
    const run = async (): Promise<void> => {
      markRunning(view, running.add(key));
      try {
        await handler({ shiftKey: event.shiftKey, view });
      } finally {
        running.delete(key);
        markRunning(view, running);
      }
    };
    inBackground(run(), this.nameOf);
  }
}
