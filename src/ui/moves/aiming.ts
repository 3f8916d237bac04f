/** Finds somebody for a move to be used on, when the user has no target. */
import { holdsOf, isEscort, partnerIn, type Attempt, type Move } from "../../engine/index.ts";
import { numberingNamesakes, t } from "../../foundry/core/i18n.ts";
import { declined } from "../../foundry/core/notices.ts";
import { loadSituation } from "../../foundry/creatures/situation.ts";
import { areFoes } from "../../foundry/map/places.ts";
import { visibleNamesIn } from "../../foundry/scene/secrecy.ts";
import { holdsIn } from "../../foundry/scene/state.ts";
import { requireToken, type SceneToken } from "../../foundry/scene/tokens.ts";
import { askToChoose } from "../forms/choice-dialog.ts";
import { againstBestFoe } from "./helping.ts";
import { creaturesAround, distanceHint, type Nearby } from "./selection.ts";

const MAX_LISTED = 12;

export function candidatesFor(
  { aim }: Pick<Move, "aim">,
  scene: Scene,
  actor: SceneToken,
  side: readonly string[],
): Nearby[] {
  const others = creaturesAround(scene, actor).filter(({ token }) => !side.includes(token.id));
  if (aim === "friend")
    return others.filter(({ token }) =>
      holdsOf(holdsIn(scene), token.id).some(
        (hold) => !isEscort(hold) && partnerIn(hold, token.id) !== actor.id,
      ),
    );
  // The sort is stable, so foes and friends each stay in order of distance.
  return others.sort((a, b) => Number(areFoes(actor, b.token)) - Number(areFoes(actor, a.token)));
}

export async function pickCreature(
  scene: Scene,
  title: string,
  candidates: readonly Nearby[],
): Promise<string | null> {
  const listed = candidates.slice(0, MAX_LISTED);
  const nameOf = numberingNamesakes(
    listed.map(({ token }) => token.id),
    visibleNamesIn(scene),
  );
  const options = listed.map((nearby) => ({
    id: nearby.token.id,
    label: nameOf(nearby.token.id),
    hint: distanceHint(scene, nearby),
    creatures: [nearby.token.id],
  }));
  return askToChoose({
    title,
    intro: candidates.length > MAX_LISTED ? t("pick.more", { max: MAX_LISTED }) : "",
    options,
  });
}

/** The only adjacent foe (or friend), whom a click takes without asking. */
export function obviousTarget(
  move: Pick<Move, "aim">,
  scene: Scene,
  actor: SceneToken,
  side: readonly string[],
): string | null {
  const [only, another] = candidatesFor(move, scene, actor, side).filter(
    ({ token, spaces }) => spaces === 0 && areFoes(actor, token) === (move.aim !== "friend"),
  );
  return only && !another ? only.token.id : null;
}

/** The obvious target, or else the user's pick. Null if they close the window. */
export async function findTarget(
  move: Pick<Move, "aim">,
  scene: Scene,
  actor: SceneToken,
  side: readonly string[],
): Promise<string | null> {
  const obvious = obviousTarget(move, scene, actor, side);
  if (obvious) return obvious;
  const candidates = candidatesFor(move, scene, actor, side);
  if (candidates.length === 0) throw declined("noTarget");
  return pickCreature(scene, t(move.aim === "friend" ? "pick.friend" : "pick.foe"), candidates);
}

async function withFoe(scene: Scene, { asOpening }: Move, attempt: Attempt): Promise<Attempt> {
  return asOpening
    ? againstBestFoe(scene, await loadSituation(scene, [...attempt.by, ...attempt.on]), attempt)
    : attempt;
}

/** The attempt, with somebody to use it on if it needs one. Null if the user backs out. */
export async function aimed(scene: Scene, move: Move, attempt: Attempt): Promise<Attempt | null> {
  if (move.area) {
    const { askAreaTargets } = await import("./area-window.ts");
    const on = await askAreaTargets(scene, move, attempt);
    return on && { ...attempt, on };
  }
  if (move.aim === "hold" || move.aim === "self") return attempt;
  if (attempt.on.length > 0) return withFoe(scene, move, attempt);
  const target = await findTarget(move, scene, requireToken(scene, attempt.by[0] ?? ""), attempt.by);
  return target === null ? null : withFoe(scene, move, { ...attempt, on: [target] });
}
