/** Foundry's chat log: the one in the sidebar, and its popped-out twin. */

/** The types of v13 leave out these members, and the sidebar's. */
interface ChatLog {
  readonly element: HTMLElement;
  readonly rendered: boolean;
  readonly isAtBottom: boolean;
  readonly popout?: ChatLog | null;
  scrollBottom(): Promise<void>;
}

interface Sidebar {
  changeTab(tab: string, group: string): void;
  expand(): void;
}

export function chatLogs(): ChatLog[] {
  const log = ui.chat as unknown as ChatLog | undefined;
  return [log, log?.popout].flatMap((each) => (each?.rendered ? [each] : []));
}

const following = new Set<ChatLog>();

/** Call before a card grows, which would push the newest buttons out of sight. A reader further up is left there. */
export function followNewest(): void {
  for (const log of chatLogs()) {
    if (!log.isAtBottom || following.has(log)) continue;
    following.add(log);
    requestAnimationFrame(() => {
      following.delete(log);
      void log.scrollBottom();
    });
  }
}

function copiesIn(parent: ParentNode, messageId: string): Element[] {
  return [...parent.querySelectorAll(`.chat-message[data-message-id="${CSS.escape(messageId)}"]`)];
}

/** A message's content in each log. */
export function contentsOf(messageId: string): Element[] {
  return chatLogs()
    .flatMap(({ element }) => copiesIn(element, messageId))
    .flatMap((copy) => copy.querySelector(".message-content") ?? []);
}

function isUncovered(element: Element): boolean {
  const { x, y, width, height } = element.getBoundingClientRect();
  return element.contains(element.ownerDocument.elementFromPoint(x + width / 2, y + height / 2));
}

/** Whether a part of a message can be seen in a log, or afloat. A message without that part counts by its middle. */
export function isInSight(messageId: string, part: string): boolean {
  const pages = new Set(chatLogs().map(({ element }) => element.ownerDocument));
  return [...pages]
    .flatMap((page) => copiesIn(page, messageId))
    .some((copy) => (copy.querySelector(part) ? [...copy.querySelectorAll(part)] : [copy]).some(isUncovered));
}

/** Scrolls the log alone. `scrollIntoView` would also drag the page after a sidebar that is still sliding open. */
function scrollTo(copy: Element): void {
  let scroller = copy.parentElement;
  while (scroller && !/auto|scroll/.test(getComputedStyle(scroller).overflowY))
    scroller = scroller.parentElement;
  scroller?.scrollBy(0, copy.getBoundingClientRect().bottom - scroller.getBoundingClientRect().bottom + 6);
}

/** In the popped-out log if there is one, which leaves the sidebar as it was. */
export function showMessage(messageId: string): void {
  const [log, popout] = chatLogs();
  if (!popout) {
    const sidebar = ui.sidebar as unknown as Sidebar;
    sidebar.changeTab("chat", "primary");
    sidebar.expand();
  }
  const shown = popout ?? log;
  if (shown) copiesIn(shown.element, messageId).forEach(scrollTo);
}
