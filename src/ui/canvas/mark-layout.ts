/** Where the arrows and labels of holds go, so that they leave tokens and each other clear. Lengths are in pixels. */

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** `x` and `y` are its centre. */
export interface Box extends Point {
  readonly width: number;
  readonly height: number;
}

/** An arrow that stops at the victim's edge. Null where the holder's centre is inside the victim, or nearly. */
export function arrowBetween(holder: Box, held: Box, grid: number): { tail: Point; tip: Point } | null {
  const [across, down] = [holder.x - held.x, holder.y - held.y];
  const distance = Math.hypot(across, down);
  const edge = distance * Math.min(held.width / 2 / Math.abs(across), held.height / 2 / Math.abs(down));
  if (distance === 0 || edge >= distance) return null;
  const along = (length: number): Point => ({
    x: held.x + (across * length) / distance,
    y: held.y + (down * length) / distance,
  });
  return { tail: along(Math.max(edge + grid / 4, distance - grid / 4)), tip: along(edge) };
}

function overlap(one: Box, other: Box): boolean {
  return (
    Math.abs(one.x - other.x) < (one.width + other.width) / 2 &&
    Math.abs(one.y - other.y) < (one.height + other.height) / 2
  );
}

/** Moves each label down until it is clear of those before it. */
export function spreadOut(labels: readonly Box[]): Box[] {
  const placed: Box[] = [];
  for (const label of labels) {
    let box = label;
    for (const other of placed.toSorted((a, b) => a.y - b.y))
      if (overlap(box, other)) box = { ...box, y: other.y + (other.height + box.height) / 2 + 1 };
    placed.push(box);
  }
  return placed;
}
