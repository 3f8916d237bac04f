/** Shows whom an area attack falls on, going by the map, and lets the user change that. */
import {
  MAX_SIDE,
  refusalOf,
  sum,
  worldOf,
  type Attempt,
  type Move,
  type Values,
} from "../../engine/index.ts";
import { localize, numberingNamesakes, rulesetString, t } from "../../foundry/core/i18n.ts";
import { declined } from "../../foundry/core/notices.ts";
import { loadSituation } from "../../foundry/creatures/situation.ts";
import { isInArea } from "../../foundry/map/areas.ts";
import { areFoes } from "../../foundry/map/places.ts";
import { DIRECTIONS, type Direction } from "../../foundry/map/directions.ts";
import { visibleNamesIn } from "../../foundry/scene/secrecy.ts";
import { requireToken } from "../../foundry/scene/tokens.ts";
import type { FormField } from "../forms/form-fields.ts";
import { showForm } from "../forms/form-window.ts";
import { creaturesAround, distanceHint, type Nearby } from "./selection.ts";

/** How many are listed beyond the area's edge, for the user to add. */
const EXTRA_LISTED = 4;

const boxOf = ({ token }: Nearby): string => `on-${token.id}`;

export async function askAreaTargets(scene: Scene, move: Move, attempt: Attempt): Promise<string[] | null> {
  const source = requireToken(scene, attempt.by[0] ?? "");
  const { ruleset, snapshot } = await loadSituation(scene, attempt.by);
  const world = worldOf(snapshot);
  const area = move.area?.(world.creature(source.id), world);
  if (!area) return attempt.on;

  const around = creaturesAround(scene, source).filter(({ token }) => !attempt.by.includes(token.id));
  const isTargeted = ({ token }: Nearby): boolean => attempt.on.includes(token.id);
  const inRange = around.filter(({ token }) =>
    isInArea(scene, source, { ...area, shape: "burst" }, "RIGHT", token),
  );
  const beyond = around.filter((each) => !inRange.includes(each)).slice(0, EXTRA_LISTED);
  const listed = [...new Set([...around.filter(isTargeted), ...inRange, ...beyond])].slice(0, 2 * MAX_SIDE);
  if (listed.length === 0) throw declined("noTarget");

  const ids = listed.map(({ token }) => token.id);
  const whole = await loadSituation(scene, [...attempt.by, ...ids]);
  const refusals = new Map(
    listed.map((each) => [
      each,
      whole.ruleset === ruleset
        ? refusalOf(ruleset, whole.snapshot, { ...attempt, on: [each.token.id] })
        : null,
    ]),
  );
  const caught = (facing: Direction): Nearby[] =>
    listed.filter((each) => !refusals.get(each) && isInArea(scene, source, area, facing, each.token));
  // A cone opens on the user's targets, or else on the most foes and the fewest friends.
  const worth = (facing: Direction): number =>
    sum(caught(facing).map((each) => (isTargeted(each) ? MAX_SIDE : areFoes(source, each.token) ? 2 : -1)));
  const best = DIRECTIONS.reduce((one, other) => (worth(other) > worth(one) ? other : one));
  const ticks = (facing: Direction): Values => {
    const inside = caught(facing);
    return Object.fromEntries(listed.map((each) => [boxOf(each), inside.includes(each)]));
  };

  const nameOf = numberingNamesakes(ids, visibleNamesIn(scene));
  const opening = ticks(best);
  const facing: FormField = {
    name: "facing",
    field: { type: "choice", of: DIRECTIONS, default: best },
    label: t("area.facing"),
    choiceLabel: (id) => t(`directions.${id}`),
    reshapes: true,
    fills: (values) => ticks(values.facing as Direction),
  };
  const boxes = listed.map((each): FormField => {
    const refusal = refusals.get(each);
    return {
      name: boxOf(each),
      field: { type: "switch", default: opening[boxOf(each)] === true || (isTargeted(each) && !refusal) },
      label: nameOf(each.token.id),
      creatures: [each.token.id],
      hint: refusal ? localize(refusal.reason, nameOf) : distanceHint(scene, each),
    };
  });
  const label = rulesetString(ruleset.id, `moves.${attempt.move}.label`);
  return showForm({
    title: label,
    intro: t(`area.${area.shape}`, { feet: area.feet }),
    fields: () => (area.shape === "cone" ? [facing, ...boxes] : boxes),
    buttons: [{ id: "start", label }],
    submit(values) {
      const on = listed.filter((each) => values[boxOf(each)]).map(({ token }) => token.id);
      if (on.length === 0 || on.length > MAX_SIDE) throw declined("areaCount", { max: MAX_SIDE });
      return on;
    },
  });
}
