/** Shares the keyboard with Foundry, which takes Tab, Space and Escape unless the focused element asks for them. */

const CONTROLS = "button, summary, a";
const CARD_BUTTON = ".clinch-actions > [data-clinch]";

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
  view.querySelector<HTMLElement>(CARD_BUTTON)?.focus();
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
