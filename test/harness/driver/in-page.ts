/** The driver's functions that run inside a page. Each function is sent as text, and so can use nothing from outside itself. */

/** Waits out two frames. A tab in the background draws none, so a timer stands in for them. */
export function installFrames() {
  const frame = () =>
    new Promise((resolve) => (document.hidden ? setTimeout(resolve, 20) : requestAnimationFrame(resolve)));
  globalThis.twoFrames = () => frame().then(frame);
}

/** Opens the sidebar at the tab that holds an element, and scrolls to the newest card if that is where it is. */
export function installBringForward() {
  globalThis.bringForward = async (query) => {
    const target = document.querySelector(query);
    const tab = target?.closest("#sidebar .tab")?.dataset.tab;
    if (!tab) return;
    const isBehind = !ui.sidebar.expanded || ui.sidebar.tabGroups.primary !== tab;
    if (isBehind) {
      ui.sidebar.expand();
      ui.sidebar.changeTab(tab, "primary");
    }
    const newest = target.closest(".chat-message:last-child");
    const isBelow = newest?.getBoundingClientRect().top > innerHeight - 150 && !ui.chat.isAtBottom;
    if (isBelow) await ui.chat.scrollBottom();
    // Cards that come into sight are drawn again.
    if (isBehind || isBelow) await twoFrames().then(twoFrames);
  };
}

/**
 * The middle of an element, or null unless it has held still over two frames with nothing covering it. A folded move or
 * field gives the middle of its fold's heading.
 */
export async function stillPoint(query, mayChangeTab) {
  if (mayChangeTab) await bringForward(query);
  const wanted = document.querySelector(query);
  const fold = wanted?.closest(
    "details:is(.clinch-more, .clinch-section):not([open]) > :not(summary)",
  )?.parentElement;
  const target = fold?.querySelector("summary") ?? wanted;
  if (!target?.checkVisibility()) return null;
  const place = () => JSON.stringify(target.getBoundingClientRect());
  const before = place();
  target.scrollIntoView({ block: "nearest", inline: "nearest" });
  // A new card moves up when the one before it is redrawn, which waits on a timer.
  await new Promise((resolve) => setTimeout(resolve));
  await twoFrames();
  if (!target.isConnected || place() !== before) return null;
  const { x, y, width, height } = target.getBoundingClientRect();
  const point = {
    x: x + width / 2,
    y: y + height / 2,
    isInTracker: !!target.closest("#combat"),
    isFold: !!fold,
    isOnCard: target.matches(".chat-message button:enabled"),
  };
  return target.contains(document.elementFromPoint(point.x, point.y)) && point;
}

/**
 * A card may be redrawn or scrolled between aiming at its button and the click. This drops the next click unless it lands on
 * what was aimed at, and notes whether it did.
 */
export function guardNextClick(query) {
  globalThis.hasClickLanded = false;
  globalThis.clickGuard?.abort();
  globalThis.clickGuard = new AbortController();
  const guard = (event) => {
    globalThis.hasClickLanded = !!event.target.closest(query);
    if (hasClickLanded) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  };
  addEventListener("click", guard, { capture: true, once: true, signal: clickGuard.signal });
}

/** The text of each match whose middle is on the screen and uncovered. */
export function textsInSight(query) {
  const isInSight = (each) => {
    const { x, y, width, height } = each.getBoundingClientRect();
    return each.contains(document.elementFromPoint(x + width / 2, y + height / 2));
  };
  return [...document.querySelectorAll(query)].filter(isInSight).map(({ innerText }) => innerText);
}
