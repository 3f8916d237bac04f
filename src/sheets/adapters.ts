/** The game systems that Clinch knows. A world fetches only its own system's code. */
import type { Family } from "../engine/index.ts";
import type { Adapter, Host, Sheet } from "./adapter.ts";
import type { SystemPart } from "./system-part.ts";
import { genericAdapter } from "./systems/generic.ts";

/** The facts that `init` needs at once, and the way to the rest. */
export interface SystemEntry {
  readonly systems: readonly string[];
  readonly family: Family | null;
  /** Replaces `family` where a setting of the world chooses between editions. */
  edition?(host: Host): Family;
  /** The key of a sentence for the welcome card, where no ruleset has the system's own rules. */
  readonly caveat?: string;
  /** The adapter's `statuses`. Start-up needs no more of an adapter, so one that gives them here is fetched later. */
  readonly statuses?: Adapter["statuses"];
  adapter(): Promise<Adapter>;
  part?(): Promise<SystemPart>;
}

const oldSchool = (systems: string[], adapter: SystemEntry["adapter"]): SystemEntry => ({
  systems,
  family: "old-school",
  adapter,
});

export const BUILT_IN_SYSTEMS: readonly SystemEntry[] = [
  oldSchool(["ars", "osric"], async () => (await import("./systems/ars.ts")).ars),
  oldSchool(["basicfantasyrpg"], async () => (await import("./systems/basic-fantasy.ts")).basicFantasy),
  oldSchool(["dcc"], async () => (await import("./systems/dcc.ts")).dcc),
  oldSchool(
    ["fantastic-depths"],
    async () => (await import("./systems/fantastic-depths.ts")).fantasticDepths,
  ),
  oldSchool(["hyp3e"], async () => (await import("./systems/hyperborea.ts")).hyperborea),
  oldSchool(["swords-wizardry"], async () => (await import("./systems/swords-wizardry.ts")).swordsWizardry),
  {
    ...oldSchool(["ose", "ose-dev"], async () => (await import("./systems/ose.ts")).ose),
    part: async () => (await import("./parts/ose.ts")).osePart,
  },
  {
    systems: ["dnd5e"],
    family: "fifth-edition",
    edition: (host) => (host.setting("rulesVersion") === "modern" ? "fifth-edition-2024" : "fifth-edition"),
    statuses: { suffocating: "suffocation", covered: "coverTotal" },
    adapter: async () => (await import("./systems/dnd5e.ts")).dnd5e,
    part: async () => (await import("./parts/dnd5e/hooks.ts")).dnd5ePart,
  },
  {
    systems: ["exaltedthird"],
    family: "dice-pools",
    adapter: async () => (await import("./systems/exalted.ts")).exalted,
    part: async () => (await import("./parts/exalted.ts")).exaltedPart,
  },
  {
    systems: ["pf1"],
    family: "fifth-edition",
    caveat: "welcome.caveats.pf1",
    adapter: async () => (await import("./systems/pathfinder1.ts")).pathfinder1,
  },
  {
    systems: ["pf2e"],
    family: "four-degrees",
    adapter: async () => (await import("./systems/pathfinder2.ts")).pathfinder2,
    part: async () => (await import("./parts/pathfinder2/hooks.ts")).pathfinder2Part,
  },
];

const entries = [...BUILT_IN_SYSTEMS];
const fetched = new Map<SystemEntry, Adapter>();
let guessForAnySystem: Adapter["grabs"];

/** Stands in for an adapter that is on its way, so that no sheet is read as if its system were unknown. */
const NOT_FETCHED: Adapter = {
  traits() {
    throw new Error("Clinch has not finished loading its part for this game system.");
  },
};

/** Adds an adapter, which takes precedence over any earlier one for the same systems. */
export function addAdapter(systems: readonly string[], family: Family | null, adapter: Adapter): void {
  const entry = { systems, family, adapter: () => Promise.resolve(adapter) };
  entries.unshift(entry);
  fetched.set(entry, { ...adapter, family });
}

function entryFor(system: string, among: readonly SystemEntry[] = entries): SystemEntry | undefined {
  return among.find(({ systems }) => systems.includes(system));
}

export function familyOf(system: string, host: Host): Family | null {
  const entry = entryFor(system);
  return entry?.edition?.(host) ?? entry?.family ?? null;
}

export function caveatOf(system: string): string | undefined {
  return entryFor(system)?.caveat;
}

/** Fetches a built-in system's adapter, and returns its part in play. An outside adapter replaces only the first. */
export async function fetchSystem(system: string): Promise<SystemPart> {
  const entry = entryFor(system, BUILT_IN_SYSTEMS);
  if (!entry) {
    guessForAnySystem = (await import("./grabs/guess.ts")).guessFromProse;
    return {};
  }
  const [adapter, part = {}] = await Promise.all([entry.adapter(), entry.part?.()]);
  fetched.set(entry, { statuses: entry.statuses, ...adapter, family: entry.family });
  return part;
}

/** Fetches as much of a system as its hooks and the list of statuses need. */
export async function fetchSystemHooks(system: string): Promise<SystemPart> {
  const entry = entryFor(system, BUILT_IN_SYSTEMS);
  return entry?.statuses ? ((await entry.part?.()) ?? {}) : fetchSystem(system);
}

export function ownAdapter(system: string): Adapter | undefined {
  const entry = entryFor(system);
  return entry && (fetched.get(entry) ?? { ...NOT_FETCHED, statuses: entry.statuses });
}

/** `sheet` and `hpPath` matter only to a system with no adapter of its own. */
export function adapterFor(system: string, sheet?: Sheet, hpPath = ""): Adapter {
  const adapter = ownAdapter(system) ?? genericAdapter(sheet, hpPath);
  if (adapter.grabs) return adapter;
  // An outside adapter reads no prose, and neither does the generic one.
  const builtIn = entryFor(system, BUILT_IN_SYSTEMS);
  return { ...adapter, grabs: builtIn ? fetched.get(builtIn)?.grabs : guessForAnySystem };
}
