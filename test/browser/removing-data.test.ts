import { expect, test } from "vitest";
import { emptyMapping } from "../../src/sheets/index.ts";
import { BRIGAND, IMP, LURKER } from "../harness/server/creatures.ts";
import { poll, setHold, startDuel, statusesOf } from "./fixture.ts";

async function removeData(gm) {
  await gm.openMenu("purge");
  await gm.until(() => document.activeElement.matches(".clinch-form [data-cancel]"));
  await gm.submit("purge");
  await poll(() => gm.notices()).toContainEqual(expect.stringContaining("has been removed"));
}

const startMove = (seat, move: string, by: string, on: string) =>
  seat.run(
    async (id, ...ids) => {
      const [one, other] = ids.map((each) => canvas.scene.tokens.get(each));
      await game.modules.get("clinch").api.startMove({ move: id, by: one, on: other });
    },
    move,
    by,
    on,
  );

test("Clinch's conditions, spending and scratch documents go, the GM's statuses stay, and so do secrets", async () => {
  const name = "Lurker [[1d6]] @Clinch[grapple]";
  const { table, gm, player, hero, foe } = await startDuel({
    ruleset: "srd-2024",
    foe: { ...LURKER, name },
    foeToken: { displayName: 0 },
  });
  const imp = await table.place(IMP, { at: [6, 5] });
  await gm.loadDice([20, 1], [20, 1]);
  for (const target of [foe, imp]) {
    await startMove(player, "shove", hero, target);
    await player.onCard("choice:prone");
    await poll(() => player.cardText('[data-state="done"] .clinch-summary')).toContain("prone");
  }
  for (const status of ["prone", "prone", "pinned"])
    await gm.onToken(imp, "actor.toggleStatusEffect", status);

  await table.setting("ruleset", "covenant");
  await table.setting("mapping", { ...emptyMapping("ose"), stats: { covenant: { discipline: "@hp.max" } } });
  const onSheet = () => gm.run((id) => canvas.scene.tokens.get(id).actor.system.hp.max, foe);
  await gm.onToken(foe, "actor.update", { "system.hp.max": 90 });
  await setHold(gm, hero, foe, "restrained");
  await player.onCard("move:strike");
  await poll(onSheet).toBe(70);
  await gm.run(
    async () => void (await Scene.create({ name: "Scratch", flags: { clinch: { temporary: true } } })),
  );

  await removeData(gm);
  expect([await statusesOf(gm, foe), await statusesOf(gm, imp)]).toEqual([[], ["Pinned", "Prone"]]);
  expect([await onSheet(), table.table.world.scenes.length]).toEqual([90, 1]);
  expect(await gm.cardText(".message-content")).toContain(`Wrestler knocked ${name} prone.`);
  expect((await player.texts(".chat-message")).join()).toMatch(
    /^(?!.*Lurker).*knocked Unknown creature prone/,
  );
  await gm.screenshot("data-removed");

  // Foundry looks for rolls and links within each text node.
  const pieces = await gm.run(() => {
    const holder = Object.assign(document.createElement("div"), {
      innerHTML: game.messages.contents.at(-1).content,
    });
    return [...holder.querySelectorAll("p, span")].flatMap(({ childNodes }) =>
      [...childNodes].map(({ data }) => data ?? ""),
    );
  });
  expect(pieces.filter((piece) => /\[\[|@\w+\[/.test(piece))).toEqual([]);
  expect(await gm.page.$(".chat-message .clinch-link")).toBe(null);
});

test("the counter that Clinch kept on an Exalted sheet goes back to nothing", async () => {
  const { gm, hero, foe } = await startDuel({
    system: "exaltedthird",
    ruleset: "exalted-restraints",
    foe: BRIGAND,
  });
  const rounds = () =>
    gm.run((id) => canvas.scene.tokens.get(id).actor.system.grapplecontrolrounds.value, hero);
  await gm.run(
    async (...ids) => {
      const [holder, held] = ids.map((id) => canvas.scene.tokens.get(id));
      await game.modules.get("clinch").api.setHold({ holder, held });
    },
    hero,
    foe,
  );
  await gm.onToken(hero, "actor.update", { "system.grapplecontrolrounds.value": 3 });
  await poll(() => gm.cardText(".clinch-standing")).toContain("Rounds of control: 3");
  expect(await rounds()).toBe(3);
  await removeData(gm);
  expect(await rounds()).toBe(0);
});
