import type { Card } from "../../foundry/cards/record.ts";

/** A scenario's names are keys, so each must be unique, and none that every object has already. */
function uniqueNames(creatures: Card["creatures"]): Map<string, string> {
  const names = new Map<string, string>();
  for (const { id, name } of creatures) {
    const isTaken = (each: string): boolean =>
      each === "" || each === "prototype" || each in {} || [...names.values()].includes(each);
    let unique = name;
    for (let number = 2; isTaken(unique); number++) unique = `${name} ${number}`;
    names.set(id, unique);
  }
  return names;
}

/** Puts names in place of token ids. An id that a ruleset has worked into a longer text has to stay as it is. */
export function withNames<T>(data: T, creatures: Card["creatures"]): T {
  const json = JSON.stringify(data);
  const count = (part: string): number => json.split(part).length;
  const names = uniqueNames(creatures.filter(({ id }) => count(id) === count(`"${id}"`)));
  const named = json.replace(/"(\w+)"/g, (_, word: string) => JSON.stringify(names.get(word) ?? word));
  return JSON.parse(named) as T;
}
