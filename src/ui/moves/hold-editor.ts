import {
  holdBetween,
  holdFrom,
  holdsOf,
  MAX_SIDE,
  text,
  type Hold,
  type Values,
} from "../../engine/index.ts";
import { listNames, numberingNamesakes, rulesetString, t } from "../../foundry/core/i18n.ts";
import { Declined, declined } from "../../foundry/core/notices.ts";
import { currentMode } from "../../foundry/core/versions.ts";
import { loadSituation } from "../../foundry/creatures/situation.ts";
import { askReferee } from "../../foundry/net/requests.ts";
import { MAX_HOLD_FEET } from "../../foundry/scene/hold-terms.ts";
import { visibleNamesIn } from "../../foundry/scene/secrecy.ts";
import { holdsIn } from "../../foundry/scene/state.ts";
import { requireToken } from "../../foundry/scene/tokens.ts";
import type { FormField } from "../forms/form-fields.ts";
import { showForm } from "../forms/form-window.ts";
import { creaturesAround, sideWith, targetedIn } from "./selection.ts";

/** The choice that stands for all the selected creatures. No token's id has a hyphen. */
const SELECTED = "all-selected";

/** The terms to send. Those left as they were shown are left out, so that a change made meanwhile stands. */
function changedTerms(values: Values, shown: Hold | undefined): { stage?: string; length?: number } {
  const [stage, length] = [String(values.stage), Number(values.length ?? 0)];
  return {
    ...(stage === shown?.stage ? {} : { stage }),
    ...(shown && length === (shown.length ?? 0) ? {} : { length }),
  };
}

/** The GM's window for setting or clearing a hold with no roll, which opens on the creature's target, or on its hold. */
export async function editHold(scene: Scene, creature: string): Promise<void> {
  const nameOf = visibleNamesIn(scene);
  const holds = holdsIn(scene);
  const around = creaturesAround(scene, requireToken(scene, creature)).map(({ token }) => token.id);
  const target = targetedIn(scene).find(({ id }) => id !== creature)?.id;
  const existing = target ? holdBetween(holds, creature, target) : holdsOf(holds, creature)[0];
  const side = sideWith(scene, creature);
  const other = target ?? around.find((id) => !side.includes(id)) ?? around[0];
  const pair = existing ?? { holder: creature, held: other, stage: undefined };
  if (pair.held === undefined) throw declined("noTarget");
  const isMob = side.length > 1 && !(side.includes(pair.holder) && side.includes(pair.held));
  const widened = (id: string): string => (isMob && id === creature ? SELECTED : id);
  const membersOf = (id: string): string[] => (id === SELECTED ? side : [id]);
  const start = { holder: widened(pair.holder), held: widened(pair.held), stage: pair.stage };
  const ids = [
    ...new Set([
      pair.holder,
      pair.held,
      ...holdsOf(holds, creature).flatMap(({ holder, held }) => [holder, held]),
      ...around,
    ]),
  ];
  const labelOf = numberingNamesakes(ids, nameOf);

  const holdOn = ({ holder, held }: Values): Hold | undefined =>
    holdFrom(holdsIn(scene), String(holder), String(held));
  /** The hold whose terms were put into the fields. */
  let shown = existing;
  const termsOfPair = (values: Values): Values => {
    const hold = holdOn(values);
    if (!hold || hold.id === shown?.id) return {};
    shown = hold;
    return { stage: hold.stage, length: hold.length ?? 0 };
  };

  const fields = async (values: Values): Promise<FormField[]> => {
    const [holder, held] = [String(values.holder ?? start.holder), String(values.held ?? start.held)];
    const { ruleset } = await loadSituation(scene, [holder, held].flatMap(membersOf));
    const stages = Object.keys(ruleset.stages);
    const party = (name: string, id: string): FormField => {
      return {
        name,
        field: { type: "choice", of: side.length > 1 ? [SELECTED, ...ids] : ids, default: id },
        label: t(`hold.${name}`),
        choiceLabel: (each) =>
          each === SELECTED ? t("hold.selected", { names: listNames(side, nameOf) }) : labelOf(each),
        creatures: membersOf(id),
        reshapes: true,
        fills: termsOfPair,
      };
    };
    const stage: FormField = {
      name: "stage",
      field: { type: "choice", of: stages, default: start.stage ?? stages[0] ?? "" },
      label: t("hold.stage"),
      choiceLabel: (id) => rulesetString(ruleset.id, `stages.${id}`),
    };
    const length: FormField = {
      name: "length",
      field: { type: "number", min: 0, max: MAX_HOLD_FEET, default: existing?.length ?? 0 },
      label: t("hold.length"),
      hint: t("hold.lengthHint"),
    };
    return [party("holder", holder), party("held", held), ...(stages.length > 0 ? [stage, length] : [])];
  };
  await showForm({
    title: t("hold.title"),
    fields,
    nameOf,
    buttons: [
      { id: "set", label: t("hold.set") },
      { id: "clear", label: t("hold.clear"), isDestructive: true },
    ],
    submit(values, button) {
      const [first, ...others] = membersOf(String(values.holder)).flatMap((holder) =>
        membersOf(String(values.held)).map((held) => ({ holder, held })),
      );
      if (!first || values.holder === values.held) throw new Declined(text("refusals.own-target"));
      if (others.length >= MAX_SIDE) throw new Declined(text("refusals.too-many", { max: MAX_SIDE }));
      return askReferee({
        type: "set-hold",
        scene: scene.id ?? "",
        ...first,
        others,
        ...(button === "set"
          ? changedTerms(values, holdOn(values)?.id === shown?.id ? shown : undefined)
          : { stage: null }),
        mode: currentMode(),
      });
    },
  });
}
