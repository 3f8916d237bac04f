export function classicModifier(score: number): number {
  return score <= 3
    ? -3
    : score <= 5
      ? -2
      : score <= 8
        ? -1
        : score <= 12
          ? 0
          : score <= 15
            ? 1
            : score <= 17
              ? 2
              : 3;
}

export const modernModifier = (score: number) => Math.floor((score - 10) / 2);
