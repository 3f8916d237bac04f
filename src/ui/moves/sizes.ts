/** Explains a refusal that comes of creatures' sizes, and finds the size that would lift it. */
import {
  FORMAT,
  refusalOf,
  sizeGap,
  SIZES,
  type Attempt,
  type Refusal,
  type Size,
  type Snapshot,
} from "../../engine/index.ts";
import { localize, t, type NameLookup } from "../../foundry/core/i18n.ts";
import type { Situation } from "../../foundry/creatures/situation.ts";
import { saveOverrides, sharedActor, statSourcesOf } from "../../foundry/creatures/stat-sources.ts";
import { isPlayers, tokensOf, type SceneToken } from "../../foundry/scene/tokens.ts";
import { resolveTraits } from "../../sheets/index.ts";
import type { FormButton } from "../forms/form-window.ts";
import { openStats } from "../stats/sheet-links.ts";

/** Creatures that share an actor and a size. */
interface Kind {
  readonly token: SceneToken;
  readonly actor: Actor;
  readonly creatures: string[];
  readonly size: Size;
  /** Neither the sheet nor a person gave the size. */
  readonly isAssumed: boolean;
}

function kindsIn(scene: Scene, { sizesOf = [] }: Refusal): Kind[] {
  const kinds = new Map<string, Kind>();
  for (const token of tokensOf(scene, sizesOf)) {
    const { actor } = token;
    if (!actor) continue;
    const { value, source } = resolveTraits(statSourcesOf(actor, token)).details.size;
    const size = SIZES.find((each) => each === value) ?? "medium";
    const isAssumed = source === "footprint" || source === "default";
    const key = [actor.id, size, isAssumed].join();
    const kind = kinds.get(key) ?? { token, actor, creatures: [], size, isAssumed };
    kind.creatures.push(token.id);
    kinds.set(key, kind);
  }
  return [...kinds.values()];
}

/** A refusal's reason, and then a sentence on each size that is its cause. */
export function refusalInWords(scene: Scene | null, refusal: Refusal, nameOf: NameLookup): string {
  const sizes = (scene ? kindsIn(scene, refusal) : []).map(({ creatures, size, isAssumed }) =>
    localize(
      {
        key: isAssumed ? "sizes.assumed" : "sizes.known",
        with: { names: creatures, size: t(`values.${size}`) },
      },
      nameOf,
    ),
  );
  return [localize(refusal.reason, nameOf), ...sizes].join(" ");
}

function resized({ ruleset, snapshot }: Situation, ids: readonly string[], size: Size): Snapshot {
  // A ruleset whose `size` is a number of its own keeps the body's under another name.
  const stat = "bodySize" in ruleset.stats ? "bodySize" : "size";
  const creatures = snapshot.creatures.map((creature) =>
    ids.includes(creature.id) ? { ...creature, stats: { ...creature.stats, [stat]: size } } : creature,
  );
  return { ...snapshot, creatures };
}

/** The size nearest to the assumed one at which size is no longer in the way. */
function sizeThatFits(
  situation: Situation,
  attempt: Attempt,
  ids: readonly string[],
  assumed: Size,
): Size | undefined {
  const distance = (size: Size): number => Math.abs(sizeGap(size, assumed));
  return SIZES.toSorted((one, other) => distance(one) - distance(other)).find(
    (size) => !refusalOf(situation.ruleset, resized(situation, ids, size), attempt)?.sizesOf,
  );
}

function saveSize({ actor }: Kind, size: Size): Promise<void> {
  const stored = statSourcesOf(actor, null).overrides.actor ?? { format: FORMAT, traits: {}, stats: {} };
  return saveOverrides(sharedActor(actor), { ...stored, traits: { ...stored.traits, size } });
}

export interface SizeFix extends FormButton {
  /** Resolves to whether the move should be tried again. */
  run(): Promise<boolean>;
}

/** The GM's ways to put a size right: a likely one to save in a click, and each creature's stats. */
export function sizeFixes(
  scene: Scene,
  situation: Situation,
  attempt: Attempt,
  refusal: Refusal,
  nameOf: NameLookup,
): SizeFix[] {
  const kinds = game.user.isGM ? kindsIn(scene, refusal) : [];
  const guessed = kinds.filter(({ isAssumed, token }) => isAssumed && !isPlayers(token));
  const quick = guessed.flatMap((kind): SizeFix[] => {
    const { actor, token, creatures } = kind;
    // The size is saved to the actor, so it reaches fellows that the refusal does not name.
    const fellows = tokensOf(scene, [...attempt.by, ...attempt.on]).filter(
      ({ actorId }) => actorId === actor.id,
    );
    const size = sizeThatFits(situation, attempt, [...creatures, ...fellows.map(({ id }) => id)], kind.size);
    if (!size) return [];
    const values = { name: sharedActor(actor).name, size: t(`values.${size}`) };
    const [label, hint] = [t("sizes.set.label", values), t("sizes.set.hint", values)];
    const run = (): Promise<boolean> => saveSize(kind, size).then(() => true);
    // A stray Enter must not change an actor.
    return [{ id: `size-${token.id}`, label, hint, creatures, isDestructive: true, run }];
  });
  const full = kinds.map(({ actor, token, creatures }): SizeFix => ({
    id: `stats-${token.id}`,
    label: t("sizes.open", { name: nameOf(token.id) }),
    creatures,
    run: () => openStats(actor, token).then(() => false),
  }));
  return [...quick, ...full];
}
