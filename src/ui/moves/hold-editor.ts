import { holdBetween, holdsOf, type Values } from "../../engine/index.ts";
import { numberingNamesakes, rulesetString, t } from "../../foundry/core/i18n.ts";
import { declined } from "../../foundry/core/notices.ts";
import { currentMode } from "../../foundry/core/versions.ts";
import { loadSituation } from "../../foundry/creatures/situation.ts";
import { askReferee } from "../../foundry/net/requests.ts";
import { MAX_HOLD_FEET } from "../../foundry/scene/hold-terms.ts";
import { visibleNamesIn } from "../../foundry/scene/secrecy.ts";
import { holdsIn } from "../../foundry/scene/state.ts";
import { requireToken } from "../../foundry/scene/tokens.ts";
import type { FormField } from "../forms/form-fields.ts";
import { showForm } from "../forms/form-window.ts";
import { creaturesAround, targetedIn } from "./selection.ts";

/** The GM's window for setting or clearing a hold with no roll, which opens on the creature's target, or on its hold. */
export async function editHold(scene: Scene, creature: string): Promise<void> {
  const nameOf = visibleNamesIn(scene);
  const holds = holdsIn(scene);
  const around = creaturesAround(scene, requireToken(scene, creature)).map(({ token }) => token.id);
  const target = targetedIn(scene).find(({ id }) => id !== creature)?.id;
  const existing = target ? holdBetween(holds, creature, target) : holdsOf(holds, creature)[0];
  const start = existing ?? { holder: creature, held: target ?? around[0], stage: undefined };
  if (start.held === undefined) throw declined("noTarget");
  const ids = [
    ...new Set([
      start.holder,
      start.held,
      ...holdsOf(holds, creature).flatMap(({ holder, held }) => [holder, held]),
      ...around,
    ]),
  ];
  const labelOf = numberingNamesakes(ids, nameOf);

  const fields = async (values: Values): Promise<FormField[]> => {
    const [holder, held] = [String(values.holder ?? start.holder), String(values.held ?? start.held)];
    const { ruleset } = await loadSituation(scene, [holder, held]);
    const stages = Object.keys(ruleset.stages);
    const party = (name: string, id: string): FormField => {
      return {
        name,
        field: { type: "choice", of: ids, default: id },
        label: t(`hold.${name}`),
        choiceLabel: labelOf,
        reshapes: true,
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
      { id: "clear", label: t("hold.clear") },
    ],
    submit: ({ holder, held, stage, length }, button) =>
      askReferee({
        type: "set-hold",
        scene: scene.id ?? "",
        holder: String(holder),
        held: String(held),
        stage: button === "set" ? String(stage) : null,
        length: Number(length ?? 0),
        mode: currentMode(),
      }),
  });
}
