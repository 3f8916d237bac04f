import {
  modifiersFromHolds,
  STATUSES,
  statusesFromHolds,
  type StageModifiers,
  type Status,
} from "../engine/index.ts";
import { allFinished } from "./concurrency.ts";
import { allTokens, loadRulesetsInUse, situationOf, tokensOf, type Token } from "./creatures.ts";
import { holdsIn, isInHold, stateProblem } from "./hold-store.ts";
import { planModifiers, type ModifierPlan } from "./modifiers.ts";
import { MODULE_ID, rawFlag } from "./module.ts";
import { iconOf, registerStatuses, statusId } from "./statuses.ts";
import { effectChanges, iconAlwaysShown } from "./versions.ts";
import { t } from "./words.ts";

/** The status that Clinch added this effect for, if it did. */
export function managedStatus(effect: ActiveEffect): Status | undefined {
  const flag = rawFlag(effect, "status");
  return STATUSES.find((status) => status === flag);
}

/** The tokens through which holds could give an actor a status. A linked actor may have some on every scene. */
export function appearancesOf(actor: Actor): { scene: Scene; token: Token }[] {
  const own = actor.token as Token | null;
  if (own) return own.parent ? [{ scene: own.parent, token: own }] : [];
  return game.scenes.contents.flatMap((scene) => {
    const inHolds = new Set(holdsIn(scene).flatMap(({ holder, held }) => [holder, held]));
    const tokens = stateProblem(scene) ? allTokens(scene) : tokensOf(scene, [...inHolds]);
    return tokens
      .filter((token) => token.actorLink && token.actorId === actor.id)
      .map((token) => ({ scene, token }));
  });
}

interface Wanted {
  readonly statuses: Set<Status>;
  modifiers: Required<StageModifiers>;
}

/** Null where holds that cannot be read might have a say. */
function wantedBy(actor: Actor): Wanted | null {
  const wanted: Wanted = { statuses: new Set(), modifiers: { ac: 0, attack: 0, immobile: false } };
  for (const { scene, token } of appearancesOf(actor)) {
    if (stateProblem(scene)) return null;
    if (!isInHold(token)) continue;
    const situation = situationOf(scene, [token.id]);
    if (!situation) return null;
    const { ruleset, snapshot } = situation;
    for (const status of statusesFromHolds(ruleset, snapshot).get(token.id) ?? [])
      wanted.statuses.add(status);
    wanted.modifiers = modifiersFromHolds(ruleset, snapshot, token.id);
  }
  return wanted;
}

/** Reads the effects and not `actor.statuses`, from which a system drops what the creature is immune to. */
export function showsStatus(actor: Actor, status: Status): boolean {
  const id = statusId(status);
  return actor.effects.some((effect) => effect.statuses.has(id));
}

/** An effect that ought to exist. Its `signature` is stored with it, to tell when it has gone out of date. */
interface Due {
  readonly signature: string;
  build(): Promise<{ name: string; flags?: object }>;
  readonly flags: object;
}

function statusEffect(status: Status, note: string): Due {
  return {
    signature: `${status}:${note}`,
    flags: { status },
    async build() {
      const data = (await ActiveEffect.implementation.fromStatusEffect(statusId(status))).toObject();
      const description = note
        ? `<p>${foundry.utils.escapeHTML(note)}</p>${data.description}`
        : data.description;
      return { ...data, ...iconAlwaysShown(), description };
    },
  };
}

function modifierEffect({ changes, applied, appliedText }: ModifierPlan): Due {
  const description = `<p>${foundry.utils.escapeHTML(appliedText)}</p>`;
  const data = { name: t("effect.name"), img: iconOf("grappled"), description, ...effectChanges(changes) };
  return { signature: JSON.stringify(changes), flags: { applied }, build: () => Promise.resolve(data) };
}

export function isManaged(effect: ActiveEffect): boolean {
  return rawFlag(effect, "signature") !== undefined;
}

function effectsDue(actor: Actor, { statuses, modifiers }: Wanted): Due[] {
  const plan = planModifiers(actor, modifiers, statuses);
  const isOthers = (status: Status): boolean =>
    actor.effects.some((effect) => !isManaged(effect) && effect.statuses.has(statusId(status)));
  const own = [...statuses].filter((status) => !isOthers(status));
  return [
    ...own.map((status, index) => statusEffect(status, index === 0 ? plan.describedText : "")),
    ...(plan.changes.length > 0 ? [modifierEffect(plan)] : []),
  ];
}

async function reconcileActor(actor: Actor): Promise<void> {
  const wanted = wantedBy(actor);
  if (!wanted) return;
  const missing = new Map(effectsDue(actor, wanted).map((due) => [due.signature, due]));
  const stale = actor.effects.filter(
    (effect) => isManaged(effect) && !missing.delete(String(rawFlag(effect, "signature"))),
  );
  const staleIds = stale.flatMap(({ id }) => id ?? []);
  if (staleIds.length > 0) await actor.deleteEmbeddedDocuments("ActiveEffect", staleIds);
  const created = await Promise.all(
    [...missing.values()].map(async (due) => {
      const data = await due.build();
      const flags = { ...data.flags, [MODULE_ID]: { ...due.flags, signature: due.signature } };
      return { ...data, flags } as ActiveEffect.CreateData;
    }),
  );
  // Some systems know their statuses by a fixed effect id.
  if (created.length > 0) await actor.createEmbeddedDocuments("ActiveEffect", created, { keepId: true });
}

/** Makes the actors' statuses match the holds. It removes only what Clinch added, and is safe to repeat. */
export async function reconcile(actors: readonly (Actor | null)[]): Promise<void> {
  await loadRulesetsInUse();
  registerStatuses();
  await allFinished([...new Set(actors)].flatMap((actor) => (actor ? [reconcileActor(actor)] : [])));
}

export function reconcileCreatures(scene: Scene, creatures: readonly string[]): Promise<void> {
  return reconcile(tokensOf(scene, creatures).map(({ actor }) => actor));
}
