import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { poll, startGame } from "./fixture.ts";

const storedWorld = () =>
  JSON.parse(readFileSync(join(import.meta.dirname, "../fixtures/format-1/world.json"), "utf8"));

/** Clinch's statuses on actors and on unlinked tokens. */
const statusesIn = ({ actors, scenes }) =>
  [...actors, ...scenes.flatMap(({ tokens }) => tokens.map(({ delta }) => delta))]
    .flatMap((actor) => actor?.effects ?? [])
    .filter(({ flags }) => flags.clinch?.status);

test("statuses that 0.1.0 added are brought up to date in place, and each names an origin that exists", async () => {
  const table = await startGame({ world: storedWorld() });
  const now = () => statusesIn(table.table.world);
  const origins = () => now().flatMap(({ origin }) => origin ?? []);
  await poll(() => origins().filter((origin) => !origin.includes(".ActiveEffect."))).toEqual([]);

  const idsOf = (effects) => effects.map(({ _id }) => _id);
  expect(idsOf(now())).toEqual(idsOf(statusesIn(storedWorld())));
  const player = await table.sit("Player 1");
  const names = await player.run((all) => all.map((uuid) => fromUuidSync(uuid)?.name), origins());
  expect(new Set(names)).toEqual(new Set(["Grappling"]));
});
