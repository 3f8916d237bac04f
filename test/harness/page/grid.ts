import { strict } from "./strict.ts";

const [GRIDLESS, SQUARE] = [0, 1];
const [EXACT, ILLEGAL] = [1, 6];
const [UP, DOWN, LEFT, RIGHT] = [1, 2, 4, 8];

const signsOf = (direction: number) => ({
  x: Math.sign((direction & RIGHT) / RIGHT - (direction & LEFT) / LEFT),
  y: Math.sign((direction & DOWN) / DOWN - (direction & UP) / UP),
});

/** Square, gridless, and hexagonal in rows. Of the diagonal rules it has equidistant, exact and illegal. */
export function gridFor({ type, size, distance, units, diagonals }) {
  const isHexagonal = type > SQUARE;
  const sizeY = isHexagonal ? size * (2 / Math.sqrt(3)) : size;
  const rowHeight = isHexagonal ? sizeY * 0.75 : size;

  function spacesBetween(a, b): number {
    const [across, down] = [Math.abs(b.x - a.x) / size, Math.abs(b.y - a.y) / rowHeight];
    if (type === GRIDLESS || (type === SQUARE && diagonals === EXACT)) return Math.hypot(across, down);
    return Math.round(isHexagonal ? down + Math.max(0, across - down / 2) : Math.max(across, down));
  }

  return strict("grid", {
    ...{ type, size, distance, units, sizeX: size, sizeY, isGridless: type === GRIDLESS, isHexagonal },
    getCenterPoint({ x, y }) {
      if (type === GRIDLESS) return { x, y };
      if (!isHexagonal)
        return { x: (Math.floor(x / size) + 0.5) * size, y: (Math.floor(y / size) + 0.5) * size };
      // A point lies in the hex whose middle is nearest. Odd rows are set half a hex to the right.
      const above = Math.floor((y - sizeY / 2) / rowHeight);
      const [one, other] = [above, above + 1].map((row) => {
        const indent = row % 2 ? size / 2 : 0;
        return { x: (Math.floor((x - indent) / size) + 0.5) * size + indent, y: row * rowHeight + sizeY / 2 };
      });
      return Math.hypot(one.x - x, one.y - y) <= Math.hypot(other.x - x, other.y - y) ? one : other;
    },
    getShiftedPoint(point, direction: number) {
      const { x, y } = signsOf(direction);
      if (type === SQUARE && diagonals === ILLEGAL && x && y) return { ...point };
      if (!isHexagonal || y === 0) return { x: point.x + x * size, y: point.y + y * size };
      // No hex lies straight up or down, so that way zigzags.
      const lean = x || (Math.floor(point.y / rowHeight) % 2 ? -1 : 1);
      return { x: point.x + (lean * size) / 2, y: point.y + y * rowHeight };
    },
    getTranslatedPoint(point, degrees: number, length: number) {
      if (type !== GRIDLESS) throw new Error("The stand-in translates points only on a gridless scene.");
      const [pixels, angle] = [(length / distance) * size, (degrees * Math.PI) / 180];
      return { x: point.x + Math.cos(angle) * pixels, y: point.y + Math.sin(angle) * pixels };
    },
    measurePath(points) {
      const spaces = points
        .slice(1)
        .reduce((total, point, index) => total + spacesBetween(points[index], point), 0);
      return strict("measurePath()", { distance: spaces * distance });
    },
  });
}
