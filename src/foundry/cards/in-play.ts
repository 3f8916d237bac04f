/** Cheap tests of whether Clinch has anything to do, which decide when its code is fetched. */
import * as v from "valibot";
import { rawFlag } from "../core/module.ts";
import { effectsOn, isManaged } from "../effects/documents.ts";
import { hasDamagedState, stateFlag, stateOf, stateProblem } from "../scene/state.ts";

function isSceneInPlay(scene: Scene): boolean {
  const { holds, memos, resources } = stateOf(scene);
  return (
    holds.length + memos.length + Object.keys(resources).length > 0 ||
    stateProblem(scene) !== null ||
    hasDamagedState(scene)
  );
}

/** Only as much of a card as shows that it has work left, so that its whole schema need not be fetched. */
const Unfinished = v.object({ state: v.picklist(["open", "applying"]) });
const DealingDamage = v.object({
  changes: v.object({
    damage: v.pipe(
      v.array(v.object({ state: v.string() })),
      v.someItem(({ state }) => state === "begun"),
    ),
  }),
});

export function isUnfinishedCard(message: ChatMessage): boolean {
  return isCard(message) && v.is(Unfinished, rawFlag(message, "card"));
}

export function isCard(message: ChatMessage): boolean {
  return rawFlag(message, "card") !== undefined;
}

export function isAnythingInPlay(): boolean {
  return (
    game.scenes.some(isSceneInPlay) ||
    game.messages.some(
      (message) =>
        isUnfinishedCard(message) || (isCard(message) && v.is(DealingDamage, rawFlag(message, "card"))),
    )
  );
}

export function hasClinchEffects(actor: Actor | null): boolean {
  return actor !== null && effectsOn(actor).some(isManaged);
}

/** Every actor that Clinch may have marked. Tokens' own actors are costly to build, so other scenes' are left alone. */
export function actorsToReconcile(): (Actor | null)[] {
  const scenes = game.scenes.filter((scene) => stateFlag.read(scene) !== undefined);
  return [...game.actors.contents, ...scenes.flatMap((scene) => scene.tokens.map(({ actor }) => actor))];
}
