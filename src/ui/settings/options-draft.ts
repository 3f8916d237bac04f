import {
  changedOptions,
  fieldProblem,
  problemWith,
  text,
  type Ruleset,
  type Text,
  type Values,
} from "../../engine/index.ts";
import { localize, t } from "../../foundry/core/i18n.ts";
import { Declined } from "../../foundry/core/notices.ts";
import { damagedOptions, optionsOf } from "../../foundry/core/settings.ts";
import type { FormField } from "../forms/form-fields.ts";
import { fullLabel, optionFormFields } from "./option-fields.ts";

/** One ruleset's options while the window is open. The inputs' names carry the ruleset's id, to keep them from another's. */
export class OptionsDraft {
  readonly #opened: Values;
  readonly #fields: FormField[];
  /** Every option has been set at once, so that even what was damaged may be written over. */
  #isReplaced = false;

  constructor(readonly ruleset: Ruleset) {
    this.#opened = optionsOf(ruleset);
    this.#fields = optionFormFields(ruleset, this.#opened);
  }

  #inputName(option: string): string {
    return `${this.ruleset.id}-${option}`;
  }

  #typed(values: Values): Values {
    return Object.fromEntries(
      Object.entries(this.#opened).map(([option, opened]) => {
        const typed = values[this.#inputName(option)];
        return [option, typed === undefined ? opened : typed];
      }),
    );
  }

  /** An option as the window names it, or else its id. */
  labelOf(option: string): string {
    const field = this.#fields.find(({ name }) => name === option);
    return field ? fullLabel(field) : option;
  }

  get fields(): FormField[] {
    return this.#fields.map((field) => ({
      ...field,
      name: this.#inputName(field.name),
      opensOn: this.#opened[field.name],
      marksChange: true,
    }));
  }

  /** The form's values for a whole new set of options. */
  replaceWith(options: Values): Values {
    this.#isReplaced = true;
    return Object.fromEntries(
      Object.entries(options).map(([option, value]) => [this.#inputName(option), value]),
    );
  }

  /** Every option as it is typed. The values are checked here, since the window checks only the ruleset that is showing. */
  checked(values: Values): Values {
    const typed = this.#typed(values);
    for (const { name, field } of this.#fields) {
      const problem = fieldProblem(field, typed[name]);
      if (problem) throw new Declined(this.#badValue(name, problem));
    }
    return typed;
  }

  #badValue(option: string, problem: Text): Text {
    const ruleset = t(`rulesets.${this.ruleset.id}.name`);
    return text("houseRules.badValue", {
      ruleset,
      problem: problemWith(this.labelOf(option), problem),
    });
  }

  /** Only what was changed here, so that another GM's changes meanwhile are kept. */
  edits(values: Values): Values {
    const typed = this.checked(values);
    const damaged = damagedOptions(this.ruleset);
    if (this.#isReplaced && damaged === null) return typed;
    const mended = this.#isReplaced ? (damaged ?? []).map(({ field }) => field) : [];
    const edits = Object.entries(typed).filter(
      ([option, value]) => value !== this.#opened[option] || mended.includes(option),
    );
    if (edits.length > 0 && damaged === null) throw new Declined(text("houseRules.notSaved"));
    return Object.fromEntries(edits);
  }

  summary(values: Values): string[] {
    const count = Object.keys(changedOptions(this.ruleset, this.#typed(values))).length;
    const changed = count > 0 ? t("houseRules.changed", { count }) : t("houseRules.unchanged");
    if (this.#isReplaced) return [changed, t("houseRules.unsaved")];
    const damaged = damagedOptions(this.ruleset)?.map(({ field, problem }) =>
      t("houseRules.damagedValue", { problem: localize(problemWith(this.labelOf(field), problem)) }),
    );
    return [changed, ...(damaged ?? [t("houseRules.damaged")])];
  }
}
