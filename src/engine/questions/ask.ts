import type { Question, Step, Steps } from "./shapes.ts";

/** Does what a generator with one `yield` would, at a fraction of the cost. Every question and sentence is one. */
export class OneStep<Result> implements Iterator<Step, Result, readonly unknown[]> {
  private isTaken = false;

  constructor(private readonly step: Step) {}

  [Symbol.iterator](): this {
    return this;
  }

  next(results?: readonly unknown[]): IteratorResult<Step, Result> {
    if (this.isTaken) return { value: results?.[0] as Result, done: true };
    this.isTaken = true;
    return { value: this.step, done: false };
  }
}

/** One question. `yield*` it to ask it alone, or make several with `askEach`. */
export class Ask<Result> {
  constructor(readonly question: Question) {}

  [Symbol.iterator](): OneStep<Result> {
    return new OneStep({ type: "ask", questions: [this.question] });
  }
}

type ResultOf<A> = A extends Ask<infer Result> ? Result : never;

/** Asks a question about each subject, all at once, so that nobody waits for anybody else. */
export function* askEach<Subject, A extends Ask<unknown>>(
  subjects: readonly Subject[],
  ask: (subject: Subject) => A,
): Steps<[Subject, ResultOf<A>][]> {
  if (subjects.length === 0) return [];
  const results = yield { type: "ask", questions: subjects.map((subject) => ask(subject).question) };
  return subjects.map((subject, index) => [subject, results[index] as ResultOf<A>]);
}
