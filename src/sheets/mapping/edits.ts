/** Which mapped fields play spends, and how one window's changes are laid over the stored mapping. */
import { solePath } from "./formula.ts";
import type { Mapping } from "./mapping.ts";

/** The field under `system` that a resource is spent from, if the GM has mapped it to one and lets it be spent. */
export function spentPath({ stats, spends }: Mapping, ruleset: string, stat: string): string | undefined {
  return spends?.[ruleset]?.[stat] === false ? undefined : solePath(stats[ruleset]?.[stat] ?? "");
}

type Entries<T> = Record<string, T>;

function mergeEntries<T>(
  opened: Entries<T> = {},
  edited: Entries<T> = {},
  latest: Entries<T> = {},
): Entries<T> {
  return Object.fromEntries(
    Object.keys({ ...latest, ...edited }).flatMap((key) => {
      const value = edited[key] === opened[key] ? latest[key] : edited[key];
      return value === undefined ? [] : [[key, value]];
    }),
  );
}

function mergeGroups<T>(
  opened: Entries<Entries<T>> = {},
  edited: Entries<Entries<T>> = {},
  latest: Entries<Entries<T>> = {},
): Entries<Entries<T>> {
  const groups = Object.keys({ ...latest, ...edited }).map(
    (key) => [key, mergeEntries(opened[key], edited[key], latest[key])] as const,
  );
  return Object.fromEntries(groups.filter(([, entries]) => Object.keys(entries).length > 0));
}

/** The `latest` mapping, with only what differs between `opened` and `edited` changed. */
export function withEdits(opened: Mapping, edited: Mapping, latest: Mapping): Mapping {
  const spends = mergeGroups(opened.spends, edited.spends, latest.spends);
  return {
    format: latest.format,
    system: edited.system,
    hpPath: edited.hpPath === opened.hpPath ? latest.hpPath : edited.hpPath,
    traits: mergeEntries(opened.traits, edited.traits, latest.traits),
    stats: mergeGroups(opened.stats, edited.stats, latest.stats),
    ...(Object.keys(spends).length > 0 ? { spends } : {}),
  };
}
