/** The paths that a sheet has, for suggestions and for putting a typing mistake right. */

const MAX_DEPTH = 6;
const MAX_PATHS = 3000;
/** These keys lead out of the sheet's own data. */
const CLOSED = /^(_.*|parent|schema|constructor|prototype|validationFailures|invalid)$/;

export function isOpenKey(key: string): boolean {
  return !CLOSED.test(key);
}

/** Live sheets keep derived values in getters, which are not among an object's own keys. */
function keysOf(node: object): string[] {
  const keys = new Set(Object.keys(node));
  for (
    let type = Reflect.getPrototypeOf(node);
    type && type !== Object.prototype;
    type = Reflect.getPrototypeOf(type)
  ) {
    for (const [key, description] of Object.entries(Object.getOwnPropertyDescriptors(type)))
      if ("get" in description) keys.add(key);
  }
  return [...keys].filter((key) => isOpenKey(key) && /^\w+$/.test(key));
}

function valueOf(node: object, key: string): unknown {
  try {
    return Reflect.get(node, key);
  } catch {
    // A getter may not apply to this kind of actor.
    return undefined;
  }
}

/** Every path to a number, a short text or a switch, shallowest first. */
export function pathsIn(system: unknown): string[] {
  const paths: string[] = [];
  const nodes = new Map<unknown, string[]>([[system, []]]);
  for (const [node, stem] of nodes) {
    const isData =
      typeof node === "object" && node !== null && !(Symbol.iterator in node) && !("documentName" in node);
    if (!isData || stem.length >= MAX_DEPTH || paths.length >= MAX_PATHS) continue;
    for (const key of keysOf(node)) {
      const value = valueOf(node, key);
      if (typeof value === "object" && !nodes.has(value)) nodes.set(value, [...stem, key]);
      const isLeaf =
        typeof value === "number" ||
        typeof value === "boolean" ||
        (typeof value === "string" && value.length < 40);
      if (isLeaf) paths.push([...stem, key].join("."));
    }
  }
  return paths;
}

function editDistance(one: string, other: string): number {
  let row = Array.from({ length: other.length + 1 }, (_, index) => index);
  for (let i = 0; i < one.length; i++) {
    const next = [i + 1];
    for (let j = 0; j < other.length; j++) {
      next.push(
        Math.min((row[j] ?? 0) + Number(one[i] !== other[j]), (row[j + 1] ?? 0) + 1, (next[j] ?? 0) + 1),
      );
    }
    row = next;
  }
  return row.at(-1) ?? 0;
}

export function nearestPath(system: unknown, mistyped: string): string | undefined {
  const wanted = mistyped.toLowerCase();
  // A path that only stops short, as `ac` does of `ac.value`, is nearer than any misspelling.
  const distance = (path: string): number =>
    path.startsWith(`${wanted}.`) ? Number(!path.endsWith(".value")) / 2 : editDistance(wanted, path);
  return pathsIn(system)
    .map((path) => ({ path, distance: distance(path.toLowerCase()) }))
    .sort((a, b) => a.distance - b.distance)[0]?.path;
}
