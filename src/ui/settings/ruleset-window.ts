/** The GM picks the ruleset, and bends its rules. */
import { filledOptions, problemWith, rulesets, text, type Values } from "../../engine/index.ts";
import { localize, t } from "../../foundry/core/i18n.ts";
import { MODULE_ID } from "../../foundry/core/module.ts";
import { declined, notify } from "../../foundry/core/notices.ts";
import { activeRulesetId, missingRulesetNotice, storeOptions } from "../../foundry/core/settings.ts";
import { fileTools } from "../forms/file-tools.ts";
import type { FormField } from "../forms/form-fields.ts";
import { showForm, type FormButton } from "../forms/form-window.ts";
import { OptionsDraft } from "./options-draft.ts";
import { optionsFile, readOptionsFile } from "./options-file.ts";

function nameOf(ruleset: string): string {
  return t(`rulesets.${ruleset}.name`);
}

class RulesetForm {
  /** The world's ruleset as the window opened, which may not be installed. */
  readonly #chosen = game.settings.get(MODULE_ID, "ruleset");
  /** One for each ruleset that has been looked at. */
  readonly #drafts: Map<string, OptionsDraft>;

  constructor(public shown: OptionsDraft) {
    this.#drafts = new Map([[shown.ruleset.id, shown]]);
  }

  async #draftOf(id: string): Promise<OptionsDraft> {
    const ruleset = await rulesets.load(id);
    const draft = this.#drafts.get(id) ?? new OptionsDraft(ruleset);
    this.#drafts.set(id, draft);
    return draft;
  }

  async fields(values: Values): Promise<FormField[]> {
    if (typeof values.ruleset === "string") this.shown = await this.#draftOf(values.ruleset);
    const { id } = this.shown.ruleset;
    const picker: FormField = {
      name: "ruleset",
      field: { type: "choice", of: rulesets.ids, default: id },
      label: t("settings.ruleset.name"),
      hint: t(`rulesets.${id}.summary`),
      choiceLabel: nameOf,
      reshapes: true,
    };
    return [picker, ...this.shown.fields];
  }

  resetAll(): Values {
    return this.shown.replaceWith(filledOptions(this.shown.ruleset));
  }

  export(values: Values): { name: string; data: object } {
    const { ruleset } = this.shown;
    return { name: `clinch-${ruleset.id}-options`, data: optionsFile(ruleset, this.shown.checked(values)) };
  }

  /** The window turns to the file's ruleset. */
  async import(bytes: Uint8Array): Promise<Values> {
    const read = await readOptionsFile(bytes, rulesets);
    if ("problem" in read) {
      if (!("field" in read)) throw declined("badFile", { problem: read.problem });
      const option = new OptionsDraft(read.ruleset).labelOf(read.field);
      const isUnknown = read.problem.key === "problems.unknown";
      throw declined("badFile", {
        problem: isUnknown ? text("houseRules.unknownOption", { option }) : problemWith(option, read.problem),
      });
    }
    const { id } = read.ruleset;
    return { ruleset: id, ...(await this.#draftOf(id)).replaceWith(read.options) };
  }

  /** The picker also shows a ruleset's options, so a button that would switch the world says so. */
  buttons(): FormButton[] {
    const { id } = this.shown.ruleset;
    if (id === this.#chosen) return [{ id: "save", label: t("form.save") }];
    return [
      { id: "save", label: t("houseRules.saveAndSwitch", { name: nameOf(id) }) },
      { id: "keep", label: t("houseRules.saveAndKeep") },
    ];
  }

  async save(values: Values, button: string): Promise<void> {
    const edits = [...this.#drafts.values()]
      .map((draft) => [draft.ruleset, draft.edits(values)] as const)
      .filter(([, edited]) => Object.keys(edited).length > 0);
    if (edits.length > 0) await storeOptions(new Map(edits));
    const picked = String(values.ruleset);
    if (button === "keep" || picked === this.#chosen) return;
    await game.settings.set(MODULE_ID, "ruleset", picked);
    notify("info", t("houseRules.switched", { name: nameOf(picked) }));
  }
}

function standInLines(): string[] {
  const note = missingRulesetNotice();
  return note ? [localize(note)] : [];
}

export async function showRulesetWindow(): Promise<void> {
  const form = new RulesetForm(new OptionsDraft(await rulesets.load(activeRulesetId())));
  await showForm({
    title: t("menus.ruleset.label"),
    width: 520,
    fields: (values) => form.fields(values),
    summary: (values) => [...standInLines(), ...form.shown.summary(values)],
    tools: [
      { id: "reset", label: t("houseRules.resetAll"), run: () => form.resetAll() },
      ...fileTools({ write: (values) => form.export(values), read: (bytes) => form.import(bytes) }),
    ],
    buttons: () => form.buttons(),
    submit: (values, button) => form.save(values, button),
  });
}
