export function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, each) => total + each, 0);
}

/** Drops repeated items. For a handful of items this is quicker than a `Set`. */
export function unique<T>(all: readonly T[]): T[] {
  return all.filter((each, index) => all.indexOf(each) === index);
}
