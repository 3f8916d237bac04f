import { MODULE_PATH } from "./module.ts";

const TEMPLATES = [
  "card",
  "card-content",
  "card-dice",
  "card-prompt",
  "button",
  "hud",
  "badges",
  "calls",
  "welcome",
  "system-card",
] as const;
type TemplateName = (typeof TEMPLATES)[number];

const compiled = new Map<TemplateName, Handlebars.TemplateDelegate | undefined>();

export function templatePath(name: string): string {
  return `${MODULE_PATH}/templates/${name}.hbs`;
}

/** Also makes each one a partial, named `clinch-<name>`. */
export async function preloadTemplates(): Promise<void> {
  const paths = Object.fromEntries(TEMPLATES.map((name) => [`clinch-${name}`, templatePath(name)]));
  const templates = await foundry.applications.handlebars.loadTemplates(paths);
  TEMPLATES.forEach((name, index) => compiled.set(name, templates[index]));
}

export function templatesAreLoaded(): boolean {
  return compiled.size > 0;
}

/** Synchronous, because Foundry does not wait for a render hook. */
export function renderNow(name: TemplateName, data: object): string {
  const template = compiled.get(name);
  if (!template) throw new Error(`The template "${name}" is not loaded.`);
  return template(data);
}
