/** Foundry's chat log: the one in the sidebar, and its popped-out twin. */

/** The types of v13 leave these out. */
interface ChatLog {
  readonly rendered: boolean;
  readonly isAtBottom: boolean;
  readonly popout?: ChatLog | null;
  scrollBottom(): Promise<void>;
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
