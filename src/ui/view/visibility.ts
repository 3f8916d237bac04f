/** Which views are scrolled out of sight, and so need not follow every change in the world. */
import { redraw } from "./live-view.ts";

const unseen = new WeakSet<Element>();

const observer = new IntersectionObserver((entries) => {
  for (const { target, isIntersecting } of entries) {
    if (!isIntersecting) unseen.add(target);
    else if (unseen.delete(target)) redraw();
  }
});

export function watchSight(view: HTMLElement): void {
  observer.observe(view);
}

/** A view in a window of its own is beyond this page's observer, and so always counts as seen. */
export function isOutOfSight(view: HTMLElement): boolean {
  return unseen.has(view) && view.ownerDocument === document;
}
