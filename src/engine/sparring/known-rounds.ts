/**
 * Remembers how rounds went. The rules are pure, so from one position the same wins and losses always end alike, and a
 * round that has been seen needs only its dice rolled.
 */
import type { Ruleset } from "../contract/ruleset.ts";
import type { Random } from "../odds/random.ts";
import { resultOf, sourceOfRecord, type DiceRecord } from "../questions/results.ts";
import type { DiceQuestion } from "../questions/shapes.ts";
import { diceFrom, throwFor, type Dice } from "./dice.ts";
import type { Position } from "./position.ts";
import { playRound, type PlayedRound } from "./round.ts";

/** Bounds the memory that a match takes. */
const MAX_FORKS = 20_000;
/** A round with more rolls than this, as in a crowd, seldom comes again. */
const MAX_ROLLS = 8;

/** What follows from a position, or from one result of a roll: the next roll, or the round's end. Empty until seen. */
interface Fork {
  question?: DiceQuestion;
  readonly next: Map<string | null, Fork>;
  end?: PlayedRound;
}

function resultIn({ degree, standing }: DiceRecord): string | null {
  return degree ?? standing;
}

/** Stats are left out. A hold's id tells only when it was made, so its place stands for it. */
function keyOf({ snapshot: { creatures, holds, memos }, attackers, defenders, isOver }: Position): string {
  const places = new Map<unknown, string>(holds.map(({ id }, place) => [id, `#${place}`]));
  const parts = [creatures.map(({ conditions }) => conditions), holds, memos, attackers, defenders, isOver];
  return JSON.stringify(parts, (_name, value: unknown) => places.get(value) ?? value);
}

export class KnownRounds {
  readonly #ruleset: Ruleset;
  readonly #start: Position;
  readonly #random: Random;
  readonly #dice: Dice;
  readonly #positions = new Map<string, Position>();
  readonly #roots = new Map<Position, Fork>();
  #forks = 0;

  constructor(ruleset: Ruleset, start: Position, random: Random) {
    this.#ruleset = ruleset;
    this.#start = start;
    this.#random = random;
    this.#dice = diceFrom(random);
    this.#known(start);
  }

  /** Gives what `playRound` would, with the same dice. */
  play(position: Position): PlayedRound {
    const root = this.#roots.get(position);
    if (!root) return playRound(this.#ruleset, position, this.#dice);
    const thrown: DiceRecord[] = [];
    let fork: Fork | undefined = root;
    while (fork?.question) {
      const record = throwFor(fork.question, this.#random);
      thrown.push(record);
      fork = fork.next.get(resultIn(record));
    }
    return fork?.end ?? this.#learn(root, position, thrown);
  }

  /** Plays a round whose first dice are already thrown, and remembers it. */
  #learn(root: Fork, position: Position, thrown: readonly DiceRecord[]): PlayedRound {
    const rolls: [DiceQuestion, DiceRecord][] = [];
    const reads = { numbers: 0 };
    const counted = <T>(number: T): T => {
      reads.numbers++;
      return number;
    };
    const played = playRound(this.#ruleset, position, (question, settled) => {
      const record = thrown[rolls.length] ?? throwFor(question, this.#random);
      rolls.push([question, record]);
      const source = sourceOfRecord(record, settled);
      return resultOf(question, {
        ...source,
        total: (index) => counted(source.total(index)),
        faces: (index) => counted(source.faces(index)),
      });
    });
    // A position whose rounds read totals or faces has too many ends, so it is played out from now on.
    if (reads.numbers > 0 || rolls.length > MAX_ROLLS) this.#roots.delete(position);
    if (!this.#roots.has(position) || this.#forks > MAX_FORKS) return played;
    let fork = root;
    for (const [question, record] of rolls) {
      fork.question = question;
      fork = this.#forkAfter(fork, resultIn(record));
    }
    return (fork.end = { ...played, position: this.#known(played.position) });
  }

  #forkAfter({ next }: Fork, result: string | null): Fork {
    const known = next.get(result);
    if (known) return known;
    const fork: Fork = { next: new Map() };
    next.set(result, fork);
    this.#forks++;
    return fork;
  }

  /** The first position that was like this one. Once a stat has changed, as by a wound, few are alike, and none is kept. */
  #known(position: Position): Position {
    const { creatures } = this.#start.snapshot;
    if (position.snapshot.creatures.some(({ stats }, place) => stats !== creatures[place]?.stats))
      return position;
    const key = keyOf(position);
    const known = this.#positions.get(key);
    if (known) return known;
    this.#positions.set(key, position);
    this.#roots.set(position, { next: new Map() });
    return position;
  }
}
