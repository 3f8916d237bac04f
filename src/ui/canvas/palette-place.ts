/** Clear of the scene navigation along the top. */
const TOP_MARGIN = 84;
const GAP = 4;

/** Shifts the HUD's palette into the part of the screen that Foundry's controls do not lie over. */
export function keepInSight(palette: HTMLElement | null): void {
  if (!palette?.offsetHeight) return;
  const boxOf = (id: string): DOMRect | undefined =>
    palette.ownerDocument.getElementById(id)?.getBoundingClientRect();
  palette.style.transform = "";
  const { left, width } = palette.getBoundingClientRect();
  // The HUD is scaled with the map, so a length on screen is divided by that scale.
  const scale = width / palette.offsetWidth;
  const across = Math.max(0, (boxOf("scene-controls")?.right ?? 0) + GAP - left);

  const hotbar = boxOf("hotbar");
  const isOverHotbar = hotbar && hotbar.left < left + across + width && hotbar.right > left + across;
  const floor = (isOverHotbar ? hotbar.top : window.innerHeight) - GAP;
  palette.style.setProperty("--clinch-room", `${(floor - TOP_MARGIN) / scale}px`);
  const { top, bottom } = palette.getBoundingClientRect();
  const down = Math.max(TOP_MARGIN - top, Math.min(0, floor - bottom));
  palette.style.transform = `translate(${across / scale}px, ${down / scale}px)`;
}
