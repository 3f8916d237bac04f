/** dnd5e 5.3's attack and save activities: their buttons on a sheet, their hooks and their cards. */
import { Actor } from "../actors.ts";
import { Hooks } from "../hooks.ts";
import { ChatMessage } from "../messages.ts";
import { sheetActions } from "../ui/actor-sheet.ts";
import { element } from "../ui/element.ts";
import { controlled } from "../ui/placeables.ts";
import { me } from "../users.ts";
import { actorRolls, build, speakerFor } from "./d20.ts";

/** Targets are noted by actor, with the AC that each has before the roll. */
function messageFlags({ type, _id, item }) {
  const targets = [...me.targets].map(({ document: { name, actor } }) => ({
    name,
    uuid: actor.uuid,
    ac: actor.system.attributes.ac.value ?? null,
  }));
  return { activity: { type, id: _id }, item: { type: item.type, id: item.id }, targets };
}

function rollAttack(activity, originatingMessage: string) {
  const { actor, item, attack } = activity;
  const { abilities, attributes, bonuses } = actor.system;
  const parts = [abilities[attack?.ability || "str"].mod, attributes.prof, bonuses?.mwak?.attack];
  const flags = {
    dnd5e: { ...messageFlags(activity), messageType: "roll", roll: { type: "attack" }, originatingMessage },
  };
  const data = { flavor: `${item.name} - Attack Roll`, flags, speaker: speakerFor(actor) };
  return build(["Attack"], { actor, parts, options: {} }, { subject: activity }, {}, { create: true, data });
}

/** An attack is rolled as soon as its card is posted. A save waits for the card's button. */
async function use(activity) {
  const { actor, item, save } = activity;
  if (!Hooks.call("dnd5e.preUseActivity", activity, {}, {}, {})) return;
  const buttons = [...(save?.ability ?? [])].map(
    (ability) =>
      `<button type="button" data-action="rollSave" data-ability="${ability}" data-dc="${save.dc.value}">DC ${save.dc.value} ${ability} save</button>`,
  );
  const message = await ChatMessage.create({
    type: "usage",
    speaker: speakerFor(actor),
    flags: { dnd5e: messageFlags(activity) },
    content: element("p", { textContent: item.name }).outerHTML + buttons.join(""),
  });
  Hooks.call("dnd5e.postUseActivity", activity, {}, { message });
  if (activity.type === "attack") await rollAttack(activity, message.id);
}

/** The system gives every new weapon an attack. */
function activitiesOf(item) {
  const own = [...item.system.activities].map(([_id, activity]) => ({ _id, ...activity }));
  return own.length === 0 && item.type === "weapon" ? [{ _id: "dnd5eactivity000", type: "attack" }] : own;
}

/** A card's save is rolled for the clicking user's selected tokens. */
async function onSaveButton({ target }) {
  if (target.dataset?.action !== "rollSave") return;
  const flags = { dnd5e: { originatingMessage: target.closest("[data-message-id]").dataset.messageId } };
  for (const {
    document: { actor },
  } of controlled)
    await actor.rollSavingThrow(
      { ability: target.dataset.ability, target: Number(target.dataset.dc) },
      {},
      { data: { flags } },
    );
}

export function installDnd5e(): void {
  Object.assign(Actor.prototype, actorRolls);
  document.addEventListener("click", onSaveButton);
  sheetActions.push((actor) =>
    actor.items.flatMap((item) =>
      activitiesOf(item)
        .filter(({ type }) => type === "attack" || type === "save")
        .map((activity) => ({
          key: `${item.name}:${activity.type}`,
          label: `${item.name}: ${activity.name || activity.type}`,
          use: () => use({ ...activity, item, actor }),
        })),
    ),
  );
}
