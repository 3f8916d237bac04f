import type { Ruleset } from "./contract/ruleset.ts";
import type { Family } from "./state/traits.ts";

/** A ruleset as it is known before its code is fetched. */
export interface RulesetEntry {
  readonly id: string;
  /** The first ruleset of a family is the default in that family's worlds. */
  readonly family?: Family;
  load(): Promise<Ruleset>;
}

async function standInFor(id: string): Promise<Ruleset> {
  const { release } = await import("./shared/common-moves.ts");
  return { id, stats: {}, options: {}, stages: {}, moves: { release }, opening: "release" };
}

export class Registry {
  readonly #entries = new Map<string, RulesetEntry>();
  readonly #loading = new Map<string, Promise<Ruleset>>();
  readonly #loaded = new Map<string, Ruleset>();
  readonly #complete;

  /** `complete` adds the rules that every ruleset shares and that are not fetched at start-up. */
  constructor(complete = (ruleset: Ruleset): Promise<Ruleset> => Promise.resolve(ruleset)) {
    this.#complete = complete;
  }

  add(entry: RulesetEntry): void {
    if (this.#entries.has(entry.id)) throw new Error(`The ruleset "${entry.id}" is already registered.`);
    this.#entries.set(entry.id, entry);
    // The ruleset may have been asked for already, and found missing.
    this.#loaded.delete(entry.id);
  }

  familyOf(id: string): Family | undefined {
    return this.#entries.get(id)?.family;
  }

  get ids(): string[] {
    return [...this.#entries.keys()];
  }

  /** The first ruleset of that family, or else the first of all. */
  defaultFor(family: Family | null): string {
    const entries = [...this.#entries.values()];
    const entry = entries.find((each) => each.family === family) ?? entries[0];
    if (!entry) throw new Error("No ruleset is registered.");
    return entry.id;
  }

  /** Fetches a ruleset. One that is not installed is replaced by a ruleset whose holds can only be released. */
  async load(id: string): Promise<Ruleset> {
    const entry = this.#entries.get(id);
    const ruleset = await (entry ? this.#fetchOnce(entry) : standInFor(id).then(this.#complete));
    this.#loaded.set(id, ruleset);
    return ruleset;
  }

  /** Callers share one fetch. A failed fetch is forgotten, so that the next call tries again. */
  #fetchOnce(entry: RulesetEntry): Promise<Ruleset> {
    let loading = this.#loading.get(entry.id);
    if (!loading) {
      this.#loading.set(entry.id, (loading = entry.load().then(this.#complete)));
      loading.catch(() => this.#loading.delete(entry.id));
    }
    return loading;
  }

  /** Returns a ruleset once `load` has finished, and undefined before that. */
  loaded(id: string): Ruleset | undefined {
    return this.#loaded.get(id);
  }
}

export async function completeRuleset(ruleset: Ruleset): Promise<Ruleset> {
  const [{ withPrisoners }, { withMonsters }] = await Promise.all([
    import("./shared/prisoners/with-prisoners.ts"),
    import("./shared/monsters/with-monsters.ts"),
  ]);
  // Prisoners come last, so that bonds bar a monster's moves too.
  return withPrisoners(withMonsters(ruleset));
}

export const rulesets = new Registry(completeRuleset);
