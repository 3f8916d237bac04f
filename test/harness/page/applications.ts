import { Hooks } from "./hooks.ts";
import { i18n } from "./i18n.ts";
import { element } from "./ui/element.ts";

const { Handlebars } = globalThis;
Handlebars.registerHelper("localize", (key) => i18n.localize(key));
// A world has one Handlebars for all its packages, and a helper wins over data of the same name.
for (const name of ["icon", "id", "index", "label", "length", "name", "round", "title", "value"])
  Handlebars.registerHelper(name, () => {
    console.error(`A template called another package's helper, "${name}".`);
    return "[another package's helper]";
  });

async function getTemplate(path: string, id = path) {
  if (!Handlebars.partials[id]) {
    const response = await fetch(path);
    if (!response.ok) throw new Error(`There is no template at ${path}.`);
    Handlebars.registerPartial(id, Handlebars.compile(await response.text()));
  }
  return Handlebars.partials[id];
}

export const handlebars = {
  loadTemplates: (paths: Record<string, string>) =>
    Promise.all(Object.entries(paths).map(([id, path]) => getTemplate(path, id))),
};

let opened = 0;
export const openWindows = new Set<ApplicationV2>();

/** Foundry's `FormDataExtended`, with the fault of early v13: it looks each field up as a member of `elements`. */
function readForm({ elements }: HTMLFormElement) {
  const object = {};
  for (const { name, tagName, disabled } of elements) {
    if (!name || disabled || tagName === "BUTTON") continue;
    const { dataset, type, checked, value } = elements[name];
    const typed = type === "checkbox" ? checked : value;
    object[name] = dataset.dtype === "Number" ? Number(typed) : typed;
  }
  return { object };
}

export class ApplicationV2 {
  static DEFAULT_OPTIONS = { tag: "div", classes: [], position: { width: 400 }, window: {} };
  readonly id = `app-${++opened}`;
  element: HTMLElement | null = null;
  readonly minimized = false;
  options;
  #top: number | undefined;

  constructor(options = {}) {
    const chain = [];
    for (let type = this.constructor; type?.DEFAULT_OPTIONS; type = Object.getPrototypeOf(type))
      chain.unshift(type.DEFAULT_OPTIONS);
    this.options = Object.assign({}, ...chain, options);
  }

  get title(): string {
    return i18n.localize(this.options.window.title ?? "");
  }

  #frame(): HTMLElement {
    const { tag, classes, position, form } = this.options;
    const frame = element(
      tag,
      { id: this.id, className: ["application", ...classes].join(" "), style: `width: ${position.width}px` },
      [
        element("div", { className: "window-header" }, [
          element("h2", { className: "window-title", textContent: this.title }),
          element("button", {
            type: "button",
            textContent: "×",
            ariaLabel: "Close window",
            onclick: () => this.close(),
          }),
        ]),
        element("section", { className: "window-content" }),
      ],
    );
    if (tag === "form")
      frame.addEventListener("submit", async (event) => {
        event.preventDefault();
        await form.handler.call(this, event, frame, readForm(frame));
        if (form.closeOnSubmit) await this.close();
      });
    return frame;
  }

  get rendered(): boolean {
    return this.element !== null;
  }

  /** A window is centred once. If it grows after that, only this brings it back onto the screen. */
  setPosition() {
    const room = Math.max(0, innerHeight - this.element.offsetHeight);
    this.#top = Math.min(this.#top ?? room / 2, room);
    this.element.style.top = `${this.#top}px`;
  }

  async render({ force = false } = {}) {
    if (!this.element && !force) return this;
    const context = await this._prepareContext();
    const content = await this._renderHTML(context);
    const isFirst = !this.element;
    // Ahead of the settings, so that a selector finds the window in front first.
    this.element ??= document.body.insertBefore(this.#frame(), document.querySelector("body > .settings"));
    openWindows.add(this);
    this.element.querySelector(".window-content").replaceChildren(...content);
    if (isFirst) {
      this.setPosition();
      await this._onFirstRender(context);
    }
    await this._onRender(context);
    return this;
  }

  async close() {
    if (!this.element) return this;
    this.element.remove();
    this.element = null;
    this.#top = undefined;
    openWindows.delete(this);
    this._onClose();
    Hooks.callAll(`close${this.constructor.name}`, this);
    return this;
  }

  async _prepareContext() {
    return {};
  }
  async _renderHTML(context): Promise<Element[]> {
    throw new Error(`${this.constructor.name} cannot render ${Object.keys(context)}.`);
  }
  async _onFirstRender() {}
  async _onRender() {}
  _onClose() {}
}

export function HandlebarsApplicationMixin(Base) {
  return class extends Base {
    static PARTS = {};

    _renderHTML(context) {
      const renderPart = async ([name, { template }]) => {
        const { content } = element("template", { innerHTML: (await getTemplate(template))(context) });
        if (content.children.length !== 1)
          throw new Error(`Template part "${name}" must render a single HTML element.`);
        return content.firstElementChild;
      };
      return Promise.all(Object.entries(this.constructor.PARTS).map(renderPart));
    }
  };
}
