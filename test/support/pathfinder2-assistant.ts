/**
 * A stand-in for pf2e-assistant, as a module's code. After a Grapple that succeeds it gives the target an effect that
 * names the grappler and grants the condition. `heedsFlag` is whether it passes over a message that asks it to.
 */
export const assistantCode = (heedsFlag: boolean) => `
  Hooks.once("init", () => game.modules.set("pf2e-assistant", { active: true }));
  globalThis.assisted = 0;
  Hooks.on("createChatMessage", async ({ flags, speaker }) => {
    const context = flags.pf2e?.context;
    if (!game.user.isGM || !context?.options.includes("action:grapple")) return;
    if (${heedsFlag} && flags["pf2e-assistant"]?.process === false) return;
    const [slug, condition] =
      { success: ["success", "grabbed"], criticalSuccess: ["critical-success", "restrained"] }[context.outcome] ?? [];
    if (!slug) return;
    const _id = foundry.utils.randomID();
    const origin = { token: "Scene." + speaker.scene + ".Token." + speaker.token };
    const system = { slug: "effect-grapple-" + slug, context: { origin } };
    const granted = game.pf2e.ConditionManager.getCondition(condition).toObject();
    const items = [
      { _id, name: "Effect: Grapple", type: "effect", system },
      { ...granted, flags: { pf2e: { grantedBy: { id: _id, onDelete: "cascade" } } } },
    ];
    await fromUuidSync(context.target.token).actor.createEmbeddedDocuments("Item", items, { keepId: true });
    globalThis.assisted++;
  });`;
