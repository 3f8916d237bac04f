/** Shares the keyboard with Foundry, which takes Tab, Space and Escape unless the focused element asks for them. */

const CONTROLS = "button, summary, a";
const CARD_CONTROL = "[data-bid-field], .clinch-actions > [data-clinch]";

function keepKeys({ target }: Event): void {
  (target as HTMLElement).dataset.keyboardFocus = "true";
}

/** A control that the mouse left focused would keep every one of Foundry's keys dead. */
function blurAfterMouse({ type, detail, target }: MouseEvent): void {
  if (type === "dragend" || detail > 0) (target as Element).closest<HTMLElement>(CONTROLS)?.blur();
}

function blurOnEscape(event: KeyboardEvent): void {
  if (event.key !== "Escape") return;
  event.stopPropagation();
  (event.target as HTMLElement).blur();
}

/** Gives the keys to the control that has the focus inside this element. */
export function holdKeys(element: HTMLElement): void {
  element.addEventListener("focusin", keepKeys);
}

/** As `holdKeys`, but a click or Escape gives them back to Foundry. Repeating it adds no listener. */
export function borrowKeys(element: HTMLElement): void {
  holdKeys(element);
  element.addEventListener("click", blurAfterMouse, true);
  element.addEventListener("dragend", blurAfterMouse, true);
  element.addEventListener("keydown", blurOnEscape);
}

export function focusFirstButton(view: Element): void {
  [...view.querySelectorAll<HTMLElement>(CARD_CONTROL)].find((each) => each.checkVisibility())?.focus();
}

/** Enter in a bid box goes on to the next bid that is still empty, or else seals them all. */
export function sealOnEnter(event: KeyboardEvent): void {
  const box = event.target as HTMLElement;
  const panel = box.closest(".clinch-panel");
  if (event.key !== "Enter" || event.repeat || !box.dataset.bidField || !panel) return;
  event.preventDefault();
  const empty = [...panel.querySelectorAll<HTMLInputElement>('[data-bid-field="amount"]')].find(
    (each) => each !== box && each.value === "",
  );
  if (empty) empty.focus();
  else panel.querySelector<HTMLElement>("[data-clinch]")?.click();
}

/** Keeps the focus on a move's card until the user's next key or click, since its buttons come only once the dice are in. */
export function followWithFocus(messageId: string): void {
  const focusCard = (): void => {
    if (document.activeElement !== document.body) return;
    document
      .querySelectorAll(`[data-message-id="${CSS.escape(messageId)}"] .clinch-card`)
      .forEach(focusFirstButton);
  };
  const observer = new MutationObserver(focusCard);
  const listening = new AbortController();
  const stop = (event: Event): void => {
    if ((event as KeyboardEvent).repeat) return;
    observer.disconnect();
    listening.abort();
  };
  for (const type of ["keydown", "pointerdown"])
    document.addEventListener(type, stop, { capture: true, signal: listening.signal });
  observer.observe(document.body, { childList: true, subtree: true });
  focusCard();
}

function tabToCard(event: KeyboardEvent): void {
  if (event.key !== "Tab" || document.activeElement !== document.body) return;
  const card = [...document.querySelectorAll(".clinch-card")].findLast((each) => each.checkVisibility());
  if (card) focusFirstButton(card);
  if (document.activeElement === document.body) return;
  event.preventDefault();
  event.stopPropagation();
  stopLeadingTab();
}

function stopLeadingTab(): void {
  document.removeEventListener("keydown", tabToCard);
}

/** Foundry's Tab never leaves the map. After a move made by key, one Tab goes to its card, unless the mouse is used first. */
export function leadTabToCard(): void {
  document.addEventListener("keydown", tabToCard);
  document.addEventListener("pointerdown", stopLeadingTab, { capture: true, once: true });
}
