const CHAT_HOOKS = ["createChatMessage", "updateChatMessage", "deleteChatMessage"] as const;

/** Resolves once a condition on the chat log is true, or ends with `limit` if that comes first. */
export async function untilChatShows(isMet: () => boolean, limit?: Promise<unknown>): Promise<void> {
  let onMet: (() => void) | undefined;
  const met = new Promise<void>((resolve) => (onMet = resolve));
  const look = (): void => {
    if (isMet()) onMet?.();
  };
  look();
  for (const hook of CHAT_HOOKS) Hooks.on(hook, look);
  await Promise.race([met, limit ?? met]).finally(() => CHAT_HOOKS.forEach((hook) => Hooks.off(hook, look)));
}
