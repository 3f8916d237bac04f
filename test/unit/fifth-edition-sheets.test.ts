import { describe, expect, test } from "vitest";
import { withGrab } from "../../src/engine/index.ts";
import { srd2024 } from "../../src/rulesets/srd/srd-2024.ts";
import { familyOf } from "../../src/sheets/adapters.ts";
import { resolveStats } from "../../src/sheets/index.ts";
import { actorData, LURKER, WRESTLER } from "../harness/server/creatures.ts";
import { subjectFor } from "../support/read-sheet.ts";
import { hasActors, realActor } from "../support/shared-actors.ts";

const resolved = (system: string, actor, more?) =>
  resolveStats(withGrab(srd2024), subjectFor(system, actor, more));
const statsOf = (...given) =>
  Object.fromEntries(Object.entries(resolved(...given)).map(([id, { value }]) => [id, value]));

describe.skipIf(!hasActors)("dnd5e's own totals", () => {
  const randal = () => realActor("dnd5e/randal-human-fighter");
  const suffering = (status: string, actor = randal()) => ({ ...actor, effects: [{ statuses: [status] }] });

  test("skills and saves include proficiency", () => {
    expect(statsOf("dnd5e", randal())).toMatchObject({
      athletics: 5,
      acrobatics: 4,
      strengthSave: 5,
      dexteritySave: 2,
    });
    expect(statsOf("dnd5e", realActor("dnd5e/young-red-dragon"))).toMatchObject({
      strength: 6,
      proficiency: 4,
      dexteritySave: 4,
    });
  });

  test("the wraith is immune, and the goblin is not", () => {
    const immunities = (name) =>
      Object.entries(statsOf("dnd5e", realActor(`dnd5e/${name}`))).filter(
        ([id, value]) => id.startsWith("immune") && value,
      );
    expect([immunities("wraith").length, immunities("goblin").length]).toEqual([3, 0]);
  });

  test("advantage on an ability reaches its skill, and conditions count", () => {
    const raging = randal();
    raging.system.abilities.str.check = { roll: { mode: 1 } };
    expect(statsOf("dnd5e", raging)).toMatchObject({ athleticsEdge: "advantage", acrobaticsEdge: "normal" });
    raging.system.skills.ath.roll.mode = -1;
    expect(statsOf("dnd5e", raging).athleticsEdge).toBe("both");
    expect(statsOf("dnd5e", suffering("restrained")).dexteritySaveEdge).toBe("disadvantage");
    raging.system.abilities.dex.save = { roll: { mode: 1 } };
    expect(statsOf("dnd5e", suffering("restrained", raging)).dexteritySaveEdge).toBe("both");
    expect(statsOf("dnd5e", suffering("paralyzed"))).toMatchObject({ incapacitated: true, failsSaves: true });
    expect(statsOf("dnd5e", suffering("incapacitated"))).toMatchObject({
      incapacitated: true,
      failsSaves: false,
    });
  });

  test.each([
    ["modern", "fifth-edition-2024", 4],
    ["legacy", "fifth-edition", 0],
  ])(
    "%s rules choose the family %s, and take %i for two levels of exhaustion",
    (rulesVersion, family, penalty) => {
      const weary = randal();
      weary.system.attributes.exhaustion = 2;
      const { host } = subjectFor("dnd5e", weary, { settings: { rulesVersion } });
      expect(familyOf("dnd5e", host)).toBe(family);
      expect(statsOf("dnd5e", weary, { settings: { rulesVersion } }).exhaustion).toBe(penalty);
    },
  );
});

test("a sheet with no skills gives its modifiers, and a monster with no Strength half its Hit Dice", () => {
  expect(statsOf("ose", actorData(WRESTLER, "ose"))).toMatchObject({
    athletics: 2,
    strengthSave: 2,
    proficiency: 2,
  });
  expect(statsOf("ose", actorData({ ...LURKER, level: 9 }, "ose"))).toMatchObject({
    athletics: 4,
    acrobatics: 0,
    proficiency: 4,
  });
});
