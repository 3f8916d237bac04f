import { expect, test } from "vitest";
import { poll, startDuel, takeHold } from "./fixture.ts";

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

test("the palette gives the keys back after a click, and Escape closes it, or the one window in use", async () => {
  const { gm, foe } = await startDuel();
  await gm.openPalette(foe);
  await gm.press("Space");
  expect(await isPaused(gm)).toBe(true);
  await gm.page.focus(".clinch-palette button");
  await gm.press("Escape");
  await poll(() => shows(gm, ".clinch-palette")).toBe(false);
  expect(await isFocused(gm, ".clinch-hud-toggle")).toBe(true);

  await gm.openMenu("ruleset");
  await gm.page.waitForSelector(".clinch-section");
  await gm.page.focus(".clinch-section > summary");
  await gm.press("Space");
  expect(await shows(gm, ".clinch-section[open]")).toBe(true);
  await gm.page.focus('[name="ruleset"]');
  await gm.press("Escape");
  await poll(() => shows(gm, ".clinch-window")).toBe(false);
  expect(await shows(gm, ".settings")).toBe(true);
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
