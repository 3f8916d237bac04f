import { expect, test } from "vitest";
import { ENGLISH } from "../../../scripts/translation/strings.ts";
import { completeRuleset } from "../../../src/engine/index.ts";
import { BUILT_IN_RULESETS } from "../../../src/rulesets/index.ts";

test.each(BUILT_IN_RULESETS)(
  "$id has whole words for each move that a button aims at one creature",
  async (entry) => {
    const aimed = Object.entries((await completeRuleset(await entry.load())).moves)
      .filter(([, { singly, offeredOn, aim }]) => singly || offeredOn || aim === "friend")
      .map(([id]) =>
        [`CLINCH.rulesets.${entry.id}.moves.${id}`, `CLINCH.moves.${id}`].find((key) =>
          ENGLISH.has(`${key}.label`),
        ),
      );
    expect(aimed.length).toBeGreaterThan(5);
    expect(aimed.filter((key) => !ENGLISH.get(`${key}.on`)?.includes("{name}"))).toEqual([]);
  },
);
