/** The `type` of the data that a move's button carries to the hotbar. */
export const DRAGGED_MOVE = "ClinchMove";

export function onDragStart(event: DragEvent): void {
  const button = event.target as Partial<HTMLElement>;
  const { move, moveName } = button.dataset ?? {};
  if (!move) return;
  const icon = /fa-solid fa-(\S+)/.exec(button.querySelector?.("i")?.className ?? "")?.[1];
  // A chat log or a sheet may have a drag handler of its own, which would replace the data.
  event.stopPropagation();
  event.dataTransfer?.setData(
    "text/plain",
    JSON.stringify({ type: DRAGGED_MOVE, move, name: moveName, icon }),
  );
}
