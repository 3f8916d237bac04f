export function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, each) => total + each, 0);
}

/** For a handful of things, where it is quicker than a `Set`. */
export function unique<T>(all: readonly T[]): T[] {
  return all.filter((each, index) => all.indexOf(each) === index);
}
