export function element(tag: string, { dataset = {}, ...properties } = {}, children = []) {
  const made = Object.assign(document.createElement(tag), properties);
  Object.assign(made.dataset, dataset);
  made.append(...children.filter(Boolean));
  return made;
}

export const byId = (id: string) => document.getElementById(id);

export const option = (value: string, textContent: string, selected: boolean) =>
  element("option", { value, textContent, selected });
