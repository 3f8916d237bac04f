import { expect, test } from "vitest";
import { poll, startDuel } from "./fixture.ts";

test("a message of 20,000 links draws 500, and says that this is the limit", async () => {
  const { gm, player } = await startDuel();
  await player.run(
    async () => void (await ChatMessage.create({ content: "@Clinch[grapple] ".repeat(20_000) })),
  );
  await poll(() => gm.texts(".clinch-link.is-broken")).toEqual([
    expect.stringContaining("at most 500 links"),
  ]);
  expect(await gm.run(() => document.querySelectorAll("#chat a.clinch-link").length)).toBe(500);
});
