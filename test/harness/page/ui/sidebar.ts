/** One tab shows at a time, and none while the sidebar is collapsed. A right-click on the chat tab pops it out. */
import { Hooks } from "../hooks.ts";
import { strict } from "../strict.ts";
import { byId } from "./element.ts";

const tabButtons = () => document.querySelectorAll<HTMLElement>("#sidebar-tabs [data-tab]");

function draw() {
  for (const button of tabButtons()) {
    const isOpen = sidebar.expanded && button.dataset.tab === sidebar.tabGroups.primary;
    button.ariaPressed = String(isOpen);
    byId(button.dataset.tab).hidden = !isOpen;
  }
  byId("sidebar").classList.toggle("collapsed", !sidebar.expanded);
  byId("collapse-sidebar").ariaExpanded = String(sidebar.expanded);
  Hooks.callAll("table.sidebarChanged");
}

export const sidebar = strict("ui.sidebar", {
  tabGroups: { primary: "chat" },
  expanded: true,
  changeTab(tab: string, group: string) {
    if (group !== "primary" || !byId(tab)?.matches(".tab")) throw new Error(`No tab ${group}.${tab}.`);
    sidebar.tabGroups.primary = tab;
    draw();
  },
  toggleExpanded(expanded = !sidebar.expanded) {
    sidebar.expanded = expanded;
    draw();
  },
  expand: () => sidebar.toggleExpanded(true),
  collapse: () => sidebar.toggleExpanded(false),
});

for (const button of tabButtons()) {
  button.onclick = () => {
    sidebar.changeTab(button.dataset.tab, "primary");
    sidebar.expand();
  };
}
byId("collapse-sidebar").onclick = () => sidebar.toggleExpanded();
draw();
