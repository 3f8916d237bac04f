import {
  absorbedDamage,
  askEach,
  bid,
  changeResource,
  costOf,
  endHold,
  isDown,
  say,
  type Bid,
  type Exchange,
  type Modifier,
  type Outcome,
  type Steps,
  type Text,
} from "../../engine/index.ts";
import {
  forbidden,
  impossible,
  modifiers,
  words,
  type Fighter,
  type MoveContext,
  type RulesRefusal,
} from "./declarations.ts";
import { WINS_TIE, type Contest } from "./options.ts";
import { disadvantagesFromHolds, isOut } from "./stages.ts";

type Edges = Record<string, number>;

/** The smaller character's disadvantages. One bid against several takes the largest gap. */
function sizeEdge({ stats }: Fighter, against: readonly Fighter[], { options }: MoveContext): Edges {
  const gap = Math.max(0, ...against.map((other) => (isOut(other) ? 0 : other.stats.size - stats.size)));
  return { smaller: -gap * options.perSizeSmaller };
}

/** The bids of one exchange, and the Discipline that they have cost so far. */
export class Ledger {
  readonly #paid = new Map<Fighter, number>();
  readonly #damage: Outcome[] = [];

  constructor(readonly context: MoveContext) {}

  left(character: Fighter): number {
    return Math.max(0, character.stats.discipline - (this.#paid.get(character) ?? 0));
  }

  get #rates(): Bid["rates"] {
    const { costAhead, costBehind } = this.context.options;
    return { ahead: costAhead, behind: costBehind };
  }

  #pay(character: Fighter, cost: number): void {
    this.#paid.set(character, (this.#paid.get(character) ?? 0) + cost);
  }

  #edges(character: Fighter, extra: Edges): Modifier[] {
    const { advantages, disadvantages } = character.stats;
    return modifiers({ advantages, disadvantages: -disadvantages, ...extra });
  }

  /** Has each member of `side` bid against one bid of `lone`. Returns each member's lead over that bid. */
  *opposed(
    side: readonly Fighter[],
    lone: Fighter,
    kinds: [side: string, lone: string],
  ): Steps<Map<Fighter, number>> {
    const isForHold = kinds.includes("restraining");
    const bids = yield* askEach([...side, lone], (character) =>
      bid({
        by: character.id,
        label: words(`bids.${kinds[character === lone ? 1 : 0]}`),
        currency: words("stats.discipline"),
        purse: isDown(character) ? 0 : this.left(character),
        edges: this.#edges(character, {
          hold: -disadvantagesFromHolds(character, this.context),
          ...(isForHold ? sizeEdge(character, character === lone ? side : [lone], this.context) : {}),
        }),
        rates: this.#rates,
      }),
    );
    for (const [character, { cost }] of bids) this.#pay(character, cost);
    const against = bids.at(-1)?.[1].amount ?? 0;
    return new Map(bids.slice(0, -1).map(([character, { amount }]) => [character, amount - against]));
  }

  /** Resists damage with an automatic bid, as far as Discipline lasts, and returns its cost. Holds do not hinder it. */
  resist(victim: Fighter, amount: number, extra: Edges = {}): number {
    const cost = Math.min(
      this.left(victim),
      costOf({ edges: this.#edges(victim, extra), rates: this.#rates }, { amount }),
    );
    this.#pay(victim, cost);
    this.#damage.push(absorbedDamage(victim, cost));
    return cost;
  }

  /** Says what happened, and adds the costs to the move's own outcomes. Whoever has run out holds nobody. */
  *close(said: Text[], outcomes: Outcome[] = []): Exchange {
    const paid = [...this.#paid].filter(([, cost]) => cost > 0);
    const out = paid.map(([character]) => character).filter((character) => this.left(character) === 0);
    const isOutNow = (id: string): boolean =>
      out.some((character) => character.id === id) || isOut(this.context.creature(id));
    yield* say(...said, ...(out.length > 0 ? [words("said.out", { who: out })] : []));
    return [
      ...this.#damage,
      ...paid.flatMap(([character, cost]) => [
        changeResource(character, "discipline", -cost),
        changeResource(character, "spent", cost),
      ]),
      ...outcomes.filter((outcome) => outcome.type !== "hold" || !isOutNow(outcome.holder)),
      ...this.context.holds.filter(({ holder }) => isOutNow(holder)).map(endHold),
    ];
  }
}

/** Returns whether a move's actor wins with this lead over the other bid. */
export function prevails(lead: number, contest: Contest, { options }: MoveContext): boolean {
  return lead > 0 || (lead === 0 && WINS_TIE.read(options, contest));
}

export function winners(
  leads: ReadonlyMap<Fighter, number>,
  contest: Contest,
  context: MoveContext,
): Fighter[] {
  return [...leads].filter(([, lead]) => prevails(lead, contest, context)).map(([character]) => character);
}

/** Returns the refusal that applies to any move with one target. */
export function usualRefusal({ by, on }: MoveContext): RulesRefusal | null {
  if (on.length > 1) return impossible("one-foe");
  const who = by.find(isOut);
  return who ? forbidden("out", { who }) : null;
}
