/** The `type` of the data that a move's button carries to the hotbar. */
export const DRAGGED_MOVE = "ClinchMove";

export function onDragStart(event: DragEvent): void {
  const { move, moveName } = (event.target as Partial<HTMLElement>).dataset ?? {};
  if (!move) return;
  // A chat log or a sheet may have a drag handler of its own, which would replace the data.
  event.stopPropagation();
  event.dataTransfer?.setData("text/plain", JSON.stringify({ type: DRAGGED_MOVE, move, name: moveName }));
}
