import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { PLAY_FORMAT } from "../../../src/engine/index.ts";
import { CardSchema } from "../../../src/foundry/cards/record.ts";
import { StoredFlag } from "../../../src/foundry/core/flags.ts";
import { stateFlag } from "../../../src/foundry/scene/state.ts";

const world = JSON.parse(
  readFileSync(new URL("../../fixtures/format-1/world.json", import.meta.url), "utf8"),
);
const cardFlag = new StoredFlag("card", CardSchema, PLAY_FORMAT);

/** Format 1 stored a throw's `type` and an opened bid's `salt`, and never read either back. */
const withoutUnread = (card) =>
  JSON.parse(JSON.stringify(card), (key, value) =>
    key === "thrown" ? { ...value, type: undefined } : key === "salt" ? undefined : value,
  );

test("format 1's scene state and cards migrate to format 2 with nothing lost", () => {
  const [scene] = world.scenes;
  expect(stateFlag.read(scene).data).toEqual({ ...scene.flags.clinch.state, format: 2 });
  const messages = world.messages.filter(({ flags }) => flags.clinch.card);
  expect(messages.length).toBeGreaterThan(10);
  for (const message of messages)
    expect(cardFlag.read(message).data).toEqual({
      ...withoutUnread(message.flags.clinch.card),
      format: 2,
    });
});

test.each([
  [3, "notices.newerData"],
  [2, "notices.damagedData"],
  [0, "notices.damagedData"],
])("an unreadable state of format %i is reported as %s", (format, key) => {
  expect(stateFlag.read({ flags: { clinch: { state: { format } } } })).toEqual({
    data: null,
    problem: { key },
  });
});
