import { expect, test } from "vitest";
import { startDuel, takeHold } from "./fixture.ts";

const isPaused = (gm) => gm.run(() => document.body.classList.contains("paused"));
const isFocused = (seat, selector: string) =>
  seat.run((query) => document.activeElement.matches(query), selector);
const shows = async (seat, selector: string) => (await seat.page.$(selector)) !== null;

test("Tab and Space work a card, and after a click or Escape they are Foundry's again", async () => {
  const duel = await startDuel();
  const { gm } = duel;
  await takeHold(duel);
  await gm.unfold(".clinch-gm");
  await gm.press("Space");
  expect(await isPaused(gm)).toBe(true);

  await gm.page.focus(".chat-log .clinch-gm > summary");
  await gm.press("Tab");
  expect(await isFocused(gm, ".clinch-gm button")).toBe(true);
  await gm.press("Tab", { shift: true });
  await gm.press("Space");
  expect(await shows(gm, ".chat-log .clinch-gm[open]")).toBe(false);
  expect(await isPaused(gm)).toBe(true);

  await gm.press("Escape");
  await gm.press("Space");
  expect(await isPaused(gm)).toBe(false);
});

test("Tab goes from one link to the next", async () => {
  const { gm } = await startDuel();
  await gm.run(async () => {
    const { enrichHTML } = foundry.applications.ux.TextEditor.implementation;
    const links = await enrichHTML("@Clinch[grapple]{One} @Clinch[grapple]{Two}");
    document.getElementById("banner").insertAdjacentHTML("beforeend", links);
  });
  await gm.until(() => document.querySelector("a.clinch-link").onclick);
  await gm.page.focus("a.clinch-link");
  await gm.press("Tab");
  expect(await gm.run(() => document.activeElement.textContent)).toBe("Two");
});
