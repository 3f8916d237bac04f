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

export class ApplicationV2 {
  static DEFAULT_OPTIONS = { tag: "div", classes: [], position: { width: 400 }, window: {} };
  readonly id = `app-${++opened}`;
  element: HTMLElement | null = null;
  options;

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
    frame.addEventListener("keydown", ({ key }) => key === "Escape" && this.close());
    frame.addEventListener("submit", async (event) => {
      event.preventDefault();
      await form.handler.call(this, event, frame);
      if (form.closeOnSubmit) await this.close();
    });
    return frame;
  }

  async render({ force = false } = {}) {
    if (!this.element && !force) return this;
    const context = await this._prepareContext();
    const content = await this._renderHTML(context);
    this.element ??= document.body.appendChild(this.#frame());
    this.element.querySelector(".window-content").replaceChildren(...content);
    await this._onRender(context);
    return this;
  }

  async close() {
    if (!this.element) return this;
    this.element.remove();
    this.element = null;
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
