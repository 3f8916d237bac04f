import type { Values } from "../../engine/index.ts";
import { Declined, inBackground } from "../../foundry/notices.ts";
import { templatePath } from "../../foundry/templates.ts";
import { localize, t, type Namer } from "../../foundry/words.ts";
import { fieldView, readForm, type FormField } from "./form-fields.ts";

export interface FormButton {
  readonly id: string;
  readonly label: string;
  readonly hint?: string;
}

export interface Form<Result> {
  readonly title: string;
  readonly intro?: string;
  fields?(values: Values): FormField[] | Promise<FormField[]>;
  readonly buttons: readonly FormButton[];
  /** Gets only values that fit their fields. If it declines, the window shows why and stays open. */
  submit(values: Values, button: string): Result | Promise<Result>;
  readonly nameOf?: Namer;
}

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;

/** Every window of Clinch's: some fields, and buttons that submit them. */
export class FormWindow<Result> extends HandlebarsApplicationMixin(ApplicationV2) {
  static override DEFAULT_OPTIONS = {
    classes: ["clinch", "clinch-window"],
    tag: "form",
    position: { width: 400 },
    form: {
      closeOnSubmit: false,
      handler(this: FormWindow<unknown>, event: Event): Promise<void> {
        return this.#submit(event as SubmitEvent);
      },
    },
  };

  static override PARTS = { form: { template: templatePath("form") } };

  readonly #form: Form<Result>;
  readonly #onClosed: ((result: Result | null) => void) | undefined;
  #fields: FormField[] = [];
  #values: Values = {};
  #result: Result | null = null;
  #isSubmitting = false;

  constructor(form: Form<Result>, onClosed?: (result: Result | null) => void) {
    super();
    this.#form = form;
    this.#onClosed = onClosed;
  }

  override get title(): string {
    return this.#form.title;
  }

  protected override async _prepareContext(): Promise<object> {
    this.#fields = (await this.#form.fields?.(this.#values)) ?? [];
    const { intro, buttons } = this.#form;
    return { intro, buttons, fields: this.#fields.map((field) => fieldView(field, this.#values, this.id)) };
  }

  protected override _onRender(): Promise<void> {
    const { element } = this;
    element.querySelector("[data-cancel]")?.addEventListener("click", () => inBackground(this.close()));
    for (const input of element.querySelectorAll("[data-reshapes]")) {
      input.addEventListener("change", () => {
        this.#values = { ...this.#values, ...readForm(element, this.#fields).values };
        inBackground(this.render());
      });
    }
    element.querySelector<HTMLElement>(".clinch-form :is(input, select, button)")?.focus();
    return Promise.resolve();
  }

  protected override _onClose(): void {
    this.#onClosed?.(this.#result);
  }

  /** The empty name is the form as a whole. */
  #showProblems(problems: ReadonlyMap<string, string>): void {
    for (const line of this.element.querySelectorAll<HTMLElement>("[data-problem]")) {
      const name = line.dataset.problem ?? "";
      line.textContent = problems.get(name) ?? "";
      this.element
        .querySelector(`[name="${name}"]`)
        ?.setAttribute("aria-invalid", String(problems.has(name)));
    }
    this.element.querySelector<HTMLElement>('[aria-invalid="true"]')?.focus();
  }

  async #submit({ submitter }: SubmitEvent): Promise<void> {
    const { values, problems } = readForm(this.element, this.#fields);
    this.#showProblems(
      new Map(
        [...problems].map(([name, problem]) => [name, t("form.problem", { problem: localize(problem) })]),
      ),
    );
    if (problems.size > 0 || this.#isSubmitting) return;
    this.#isSubmitting = true;
    try {
      this.#result = await this.#form.submit(
        values,
        submitter?.dataset.button ?? this.#form.buttons[0]?.id ?? "",
      );
      await this.close();
    } catch (error) {
      if (!(error instanceof Declined)) throw error;
      this.#showProblems(new Map([["", localize(error.reason, this.#form.nameOf)]]));
    } finally {
      this.#isSubmitting = false;
    }
  }
}

/** Resolves when the window closes: to what was submitted, or to null. */
export function showForm<Result>(form: Form<Result>): Promise<Result | null> {
  return new Promise((resolve, reject) => {
    new FormWindow(form, resolve).render({ force: true }).catch(reject);
  });
}

export function askToChoose(question: {
  title: string;
  intro: string;
  options: FormButton[];
}): Promise<string | null> {
  return showForm({ ...question, buttons: question.options, submit: (_values, button) => button });
}
