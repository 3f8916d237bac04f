import { world } from "../document.ts";
import { Hooks } from "../hooks.ts";
import { strict } from "../strict.ts";
import { me } from "../users.ts";
import { byId, element } from "./element.ts";

const SLOTS = 10;

export const hotbar = strict("ui.hotbar", { locked: false });

/** As in Foundry, the hook is called whether or not the bar is locked. Only modules' drops are imitated. */
function onDrop(event: DragEvent, slot: number): void {
  event.preventDefault();
  const text = event.dataTransfer.getData("text/plain");
  Hooks.call("hotbarDrop", hotbar, text.startsWith("{") ? JSON.parse(text) : {}, slot);
}

/** No public source says whether Foundry draws a macro's name as HTML, so its tooltip here does. */
function slotButton(slot: number) {
  const macro = world.Macro.get(me.hotbar?.[slot]);
  const title = macro?.name ?? `Hotbar slot ${slot}: drag a move here`;
  return element(
    "button",
    {
      ...{ type: "button", title, ariaLabel: title, dataset: { slot, tooltip: title } },
      onclick: () => macro?.execute(),
      ondragover: (event) => event.preventDefault(),
      ondrop: (event) => onDrop(event, slot),
    },
    [macro ? element("img", { src: macro.img, alt: "", draggable: false }) : String(slot % SLOTS)],
  );
}

export function drawHotbar(): void {
  const draw = () =>
    byId("hotbar").replaceChildren(...Array.from({ length: SLOTS }, (_, index) => slotButton(index + 1)));
  draw();
  Hooks.on("table.changed", ({ type }) => ["User", "Macro"].includes(type) && draw());
}
