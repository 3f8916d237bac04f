/** Runs the enrichers that modules add. Foundry's own links and inline rolls are not imitated. */
import { CONFIG } from "./config.ts";
import { strict } from "./strict.ts";
import { element } from "./ui/element.ts";

customElements.define(
  "enriched-content",
  class extends HTMLElement {
    connectedCallback() {
      CONFIG.TextEditor.enrichers.find(({ id }) => id === this.getAttribute("enricher"))?.onRender(this);
    }
  },
);

function textNodesIn(root: Element): Text[] {
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  const nodes = [];
  while (walker.nextNode()) nodes.push(walker.currentNode);
  return nodes;
}

export async function enrich(root: Element, options = {}): Promise<void> {
  for (const { id, pattern, enricher, onRender } of CONFIG.TextEditor.enrichers) {
    for (const node of textNodesIn(root)) {
      for (const match of [...node.data.matchAll(pattern)].reverse()) {
        const made = await enricher(match, options);
        if (!made) continue;
        const matched = node.splitText(match.index);
        matched.splitText(match[0].length);
        const wrapper = id && onRender && element("enriched-content", {}, [made]);
        wrapper?.setAttribute("enricher", id);
        matched.replaceWith(wrapper ?? made);
      }
    }
  }
}

/** The result is a string, so any listener that an enricher attached is lost. */
async function enrichHTML(content: string, options = {}): Promise<string> {
  const root = element("div", { innerHTML: content });
  await enrich(root, options);
  return root.innerHTML;
}

export const TextEditor = strict("TextEditor", {
  implementation: strict("TextEditor.implementation", { enrichHTML }),
});

/** A piece of a sheet or a journal. */
export async function prose(heading: string, content: string, relativeTo): Promise<HTMLElement> {
  return element("article", { className: "prose" }, [
    element("h3", { textContent: heading }),
    element("div", { innerHTML: await enrichHTML(content, { relativeTo }) }),
  ]);
}
