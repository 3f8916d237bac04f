/** Parts of the page that are drawn for each viewer, and drawn again when the world changes. */
import { messageOf, reportError } from "../../foundry/core/notices.ts";
import { templatesAreLoaded } from "../../foundry/core/templates.ts";
import { Buttons, markRunning } from "./buttons.ts";
import { onDragStart } from "./dragging.ts";
import { borrowKeys, focusFirstButton, sealOnEnter } from "./keys.ts";

/** Gives the view's markup, or null to leave it as it is. */
type Draw = (buttons: Buttons) => string | null;

const FOCUS_CARRIES_MS = 10_000;

/** Foundry replaces a card's element on each update, so what the reader has unfolded is kept here. */
const unfolded = new Set<string>();
/** The reader's unsent typing, by input, is kept for the same reason. */
const drafts = new Map<string, string>();
let typingIn: string | undefined;
let keyboardPressAt = 0;
/** A view that cannot be drawn fails at every redraw, and so may a whole log of them. */
const reportedFaults = new Set<string>();

/** Counts the changes in the world, so that a view that has been drawn since the last is not drawn again. */
let changeCount = 0;

class LiveView {
  drawnAt = -1;
  readonly #running = new Set<string>();
  #buttons = new Buttons();
  #html = "";
  #wasConnected = false;

  constructor(
    readonly element: HTMLElement,
    readonly draw: Draw,
  ) {
    borrowKeys(element);
    element.addEventListener("click", (event) => this.#onClick(event));
    element.addEventListener("keydown", sealOnEnter);
    element.addEventListener("dragstart", onDragStart);
    element.addEventListener("input", ({ target }) => {
      const { dataset, value } = target as HTMLInputElement;
      if (dataset.draft) drafts.set(dataset.draft, value);
      this.#buttons.noteInput(element);
    });
    element.addEventListener("focusin", ({ target }) => (typingIn = (target as HTMLElement).dataset.draft));
    element.addEventListener("toggle", (event) => rememberFold(event.target as HTMLDetailsElement), true);
  }

  get isGone(): boolean {
    this.#wasConnected ||= this.element.isConnected;
    return this.#wasConnected && !this.element.isConnected;
  }

  /** A view that fails stays as it was, and does not stop the others. */
  refresh(): void {
    try {
      this.#drawAgain();
    } catch (error) {
      if (!reportedFaults.has(messageOf(error))) reportError(error);
      reportedFaults.add(messageOf(error));
    }
  }

  #drawAgain(): void {
    if (!templatesAreLoaded()) return;
    this.drawnAt = changeCount;
    const buttons = new Buttons();
    const html = this.draw(buttons);
    if (html === null) return;
    this.#buttons = buttons;
    if (html === this.#html) return;
    const focused = this.element.querySelector<HTMLElement>(":focus")?.dataset.clinch;
    this.element.innerHTML = this.#html = html;
    for (const details of this.element.querySelectorAll("details"))
      details.open ||= unfolded.has(details.dataset.fold ?? "");
    this.#restoreDrafts();
    if (this.#running.size > 0) markRunning(this.element, this.#running);
    if (focused) this.element.querySelector<HTMLElement>(`[data-clinch="${CSS.escape(focused)}"]`)?.focus();
    if (Date.now() - keyboardPressAt < FOCUS_CARRIES_MS) setTimeout(() => this.#catchLostFocus(), 50);
  }

  #restoreDrafts(): void {
    for (const input of this.element.querySelectorAll<HTMLInputElement>("[data-draft]")) {
      input.value = drafts.get(input.dataset.draft ?? "") ?? "";
      if (input.dataset.draft !== typingIn) continue;
      // The element is not in the page yet, and the user may have moved on by the time that it is.
      setTimeout(() => input.ownerDocument.activeElement === input.ownerDocument.body && input.focus());
    }
    this.#buttons.noteInput(this.element);
  }

  /** A keyboard user's button vanishes once pressed. This hands them the next one, not the top of the page. */
  #catchLostFocus(): void {
    const { activeElement, body } = this.element.ownerDocument;
    if (activeElement === body) focusFirstButton(this.element);
  }

  #onClick(event: MouseEvent): void {
    const key = (event.target as Element).closest<HTMLElement>("[data-clinch]")?.dataset.clinch;
    if (!key) return;
    event.preventDefault();
    event.stopPropagation();
    keyboardPressAt = event.detail === 0 ? Date.now() : 0;
    this.#buttons.press(key, event, this.element, this.#running);
  }
}

function rememberFold({ open, dataset }: HTMLDetailsElement): void {
  if (dataset.fold && open) unfolded.add(dataset.fold);
  else unfolded.delete(dataset.fold ?? "");
}

/** Held weakly: each view is kept alive by its element's listeners, and goes when the element does. */
const views = new Set<WeakRef<LiveView>>();
let isScheduled = false;

export function mount(element: HTMLElement, draw: Draw): { refresh(): void } {
  const view = new LiveView(element, draw);
  views.add(new WeakRef(view));
  view.refresh();
  return view;
}

export function redraw(): void {
  changeCount++;
  if (isScheduled) return;
  isScheduled = true;
  setTimeout(() => {
    isScheduled = false;
    for (const reference of views) {
      const view = reference.deref();
      if (!view || view.isGone) views.delete(reference);
      else if (view.drawnAt < changeCount) view.refresh();
    }
  });
}
