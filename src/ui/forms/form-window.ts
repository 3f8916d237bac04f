import type { Values } from "../../engine/index.ts";
import { localize, type NameLookup } from "../../foundry/core/i18n.ts";
import { Declined, inBackground } from "../../foundry/core/notices.ts";
import { templatePath } from "../../foundry/core/templates.ts";
import { ClinchWindow } from "./clinch-window.ts";
import { readForm, showChanges, showPreviews, suggestPaths, type FormField } from "./form-fields.ts";
import { sectionViews, type SectionView } from "./form-view.ts";

export interface FormButton {
  readonly id: string;
  readonly label: string;
  readonly hint?: string;
  /** The creatures that pointing at the button shows on the map. */
  readonly creatures?: readonly string[];
  /** The window never opens with the focus on such a button, where a stray Enter or Space would press it. */
  readonly isDestructive?: boolean;
}

/** A button that acts and leaves the window open. The values that it returns are put into the fields. */
export interface FormTool extends FormButton {
  readonly takesFile?: boolean;
  /** The message that the window shows once the tool has worked. */
  readonly done?: string;
  run(values: Values, file?: File): Promise<Values> | Values;
}

export interface Form<Result> {
  readonly title: string;
  readonly intro?: string;
  /** In pixels. */
  readonly width?: number;
  fields?(values: Values): FormField[] | Promise<FormField[]>;
  /** Lines that follow what is typed, such as a cost or a total. */
  summary?(values: Values): string[];
  /** A function is asked again whenever a field that `reshapes` is changed. */
  readonly buttons: readonly FormButton[] | ((values: Values) => FormButton[]);
  /** Gets only values that fit their fields. If it declines, the window shows why and stays open. */
  submit(values: Values, button: string): Result | Promise<Result>;
  readonly tools?: readonly FormTool[];
  /** The paths to suggest in wide fields. */
  paths?(values: Values): string[];
  readonly nameOf?: NameLookup;
}

/**
 * A window of some fields, and buttons that submit them. The form is inside the frame, where Foundry does not read it:
 * its reader throws on a field named like a member of a form, such as `length`.
 */
interface FormView
  extends foundry.applications.api.ApplicationV2.RenderContext, Pick<Form<unknown>, "intro" | "tools"> {
  readonly id: string;
  readonly buttons: readonly FormButton[];
  readonly sections: SectionView[];
}

class FormWindow<Result> extends ClinchWindow {
  static override PARTS = { form: { template: templatePath("form") } };

  readonly #form: Form<Result>;
  readonly #onClosed: (result: Result | null) => void;
  #fields: FormField[] = [];
  #values: Values = {};
  #unfolded = new Set<string>();
  #doneLines: string[] = [];
  #result: Result | null = null;
  #isSubmitting = false;

  constructor(form: Form<Result>, onClosed: (result: Result | null) => void) {
    super({ position: { width: form.width ?? 400 } });
    this.#form = form;
    this.#onClosed = onClosed;
  }

  override get title(): string {
    return this.#form.title;
  }

  protected override async _prepareContext(): Promise<FormView> {
    this.#fields = (await this.#form.fields?.(this.#values)) ?? [];
    const { intro, tools } = this.#form;
    return {
      id: this.id,
      intro,
      buttons: this.#buttons,
      tools,
      sections: sectionViews(this.#fields, this.#values, { id: this.id, unfolded: this.#unfolded }),
    };
  }

  get #buttons(): readonly FormButton[] {
    const { buttons } = this.#form;
    return typeof buttons === "function" ? buttons(this.#values) : buttons;
  }

  /** All that has been typed, in fields that are showing or have been. */
  get #typed(): Values {
    return { ...this.#values, ...readForm(this.element, this.#fields).values };
  }

  #on(selector: string, event: string, listener: (target: HTMLInputElement) => unknown): void {
    for (const target of this.element.querySelectorAll<HTMLInputElement>(selector)) {
      target.addEventListener(event, () => inBackground(this.#showingObjections(() => listener(target))));
    }
  }

  async #redrawWith(values: Values, focus: string): Promise<void> {
    this.#values = { ...this.#typed, ...values };
    const folds = this.element.querySelectorAll<HTMLElement>("[data-fold][open]");
    this.#unfolded = new Set([...folds].map(({ dataset }) => dataset.fold ?? ""));
    const list = (): Element | null => this.element.querySelector(".clinch-fields");
    const scrolled = list()?.scrollTop ?? 0;
    await this.render();
    this.element.querySelector<HTMLElement>(`[name="${focus}"], [data-tool="${focus}"]`)?.focus();
    list()?.scrollTo(0, scrolled);
  }

  async #useTool(id: string | undefined, file?: File): Promise<void> {
    const tool = this.#form.tools?.find((each) => each.id === id);
    if (!tool) return;
    this.#doneLines = [];
    this.#followTyping();
    const values = await tool.run(this.#typed, file);
    this.#doneLines = tool.done ? [tool.done] : [];
    await this.#redrawWith(values, tool.id);
  }

  #reset(name: string): Promise<void> {
    const { marksChange, field } = this.#fields.find((each) => each.name === name) ?? {};
    return this.#redrawWith({ [name]: (marksChange ? field?.default : null) ?? "" }, name);
  }

  #followTyping(): void {
    const values = this.#typed;
    showPreviews(this.element, this.#fields, values);
    showChanges(this.element, this.#fields, values);
    const lines = [...this.#doneLines, ...(this.#form.summary?.(values) ?? [])].map((textContent) =>
      Object.assign(this.element.ownerDocument.createElement("p"), { textContent }),
    );
    this.element.querySelector(".clinch-form-summary")?.replaceChildren(...lines);
  }

  protected override _onRender(): Promise<void> {
    this.element.querySelector("form")?.addEventListener("submit", (event) => {
      event.preventDefault();
      inBackground(this.#submit(event));
    });
    this.#on("[data-cancel]", "click", () => this.close());
    this.#on("[data-reshapes]", "change", ({ name }) =>
      this.#redrawWith(this.#fields.find((field) => field.name === name)?.fills?.(this.#typed) ?? {}, name),
    );
    this.#on("[data-resets]", "click", ({ dataset }) => this.#reset(dataset.resets ?? ""));
    this.#on("button[data-tool]", "click", ({ dataset }) => this.#useTool(dataset.tool));
    this.#on("input[data-tool]", "change", (input) => {
      const file = input.files?.[0];
      // Emptied, so that choosing the same file again counts as a change.
      input.value = "";
      return file && this.#useTool(input.dataset.tool, file);
    });
    this.#on(".clinch-fields", "input", () => this.#followTyping());
    const paths = this.#form.paths?.(this.#typed) ?? [];
    for (const event of ["input", "focus"])
      this.#on("input[list]", event, (input) => suggestPaths(input, paths));
    this.#followTyping();
    this.element
      .querySelector<HTMLElement>(".clinch-form :is(input, select, button):enabled:not([data-destructive])")
      ?.focus();
    return Promise.resolve();
  }

  protected override _onClose(): void {
    this.#onClosed(this.#result);
  }

  /** The empty name is the form as a whole. */
  #showProblems(problems: ReadonlyMap<string, string>): void {
    for (const line of this.element.querySelectorAll<HTMLElement>("[data-problem]")) {
      const name = line.dataset.problem ?? "";
      line.textContent = problems.get(name) ?? "";
      if (problems.has(name)) line.closest("details")?.setAttribute("open", "");
      this.element
        .querySelector(`[name="${name}"]`)
        ?.setAttribute("aria-invalid", String(problems.has(name)));
    }
    this.element.querySelector<HTMLElement>('[aria-invalid="true"]')?.focus();
  }

  async #showingObjections(work: () => unknown): Promise<void> {
    try {
      await work();
    } catch (error) {
      if (!(error instanceof Declined)) throw error;
      this.#showProblems(new Map([["", localize(error.reason, this.#form.nameOf)]]));
    }
  }

  async #submit({ submitter }: SubmitEvent): Promise<void> {
    const values = this.#typed;
    const problems = showPreviews(this.element, this.#fields, values);
    for (const [name, problem] of readForm(this.element, this.#fields).problems) {
      problems.set(name, localize(problem));
    }
    this.#showProblems(problems);
    if (problems.size > 0 || this.#isSubmitting) return;
    this.#isSubmitting = true;
    await this.#showingObjections(async () => {
      this.#result = await this.#form.submit(values, submitter?.dataset.button ?? this.#buttons[0]?.id ?? "");
      await this.close();
    }).finally(() => (this.#isSubmitting = false));
  }
}

/** Resolves when the window closes: to what was submitted, or to null. */
export function showForm<Result>(form: Form<Result>): Promise<Result | null> {
  return new Promise((resolve, reject) => {
    new FormWindow(form, resolve).render({ force: true }).catch(reject);
  });
}
