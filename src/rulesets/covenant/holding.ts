import {
  endHold,
  setHold,
  sharedRefusal,
  sum,
  verdict,
  type Exchange,
  type Hold,
} from "../../engine/index.ts";
import {
  impossible,
  words,
  type Fighter,
  type MoveContext,
  type RulesMove,
  type RulesRefusal,
} from "./declarations.ts";
import { Ledger, prevails, usualRefusal, winners } from "./ledger.ts";
import { holdsInForce } from "./stages.ts";

/** The holds that those who act have on the target. */
function holdsBy({ by, on, holds }: MoveContext): Hold[] {
  return holds.filter(({ holder, held }) => held === on[0]?.id && by.some(({ id }) => id === holder));
}

function holderRefusal(context: MoveContext, stage: string, code: string): RulesRefusal | null {
  const holds = holdsBy(context);
  if (holds.length < context.by.length) return sharedRefusal("not-holder");
  return holds.every((hold) => hold.stage === stage) ? usualRefusal(context) : impossible(code);
}

export const escape: RulesMove = {
  aim: "hold",
  icon: "person-running",
  free: true,
  againstSide: true,
  refusal(context) {
    const { by, on, holds } = context;
    if (by.length > 1) return impossible("alone");
    const isHeld = on.every(({ id }) =>
      holds.some(({ holder, held }) => holder === id && held === by[0]?.id),
    );
    return isHeld ? usualRefusal({ ...context, on: [] }) : impossible("not-held");
  },
  *run(context): Exchange {
    const [captive] = context.by;
    if (!captive) return [];
    const holds = holdsInForce(context).filter(({ held }) => held === captive.id);
    const holderOf = ({ holder }: Hold): Fighter => context.creature(holder);
    const ledger = new Ledger(context);
    if (holds.length === 0) {
      yield* verdict(true);
      return yield* ledger.close([words("said.freed", { who: captive, holders: context.on })]);
    }
    const leads = yield* ledger.opposed(holds.map(holderOf), captive, ["restraining", "escape"]);
    const leadOver = (hold: Hold): number => -(leads.get(holderOf(hold)) ?? 0);

    const freed = holds.filter(
      (hold) => hold.stage !== "pinned" && prevails(leadOver(hold), "escape", context),
    );
    const unpinned = holds.filter(
      (hold) => hold.stage === "pinned" && prevails(leadOver(hold), "unpin", context),
    );
    const kept = holds.filter((hold) => !freed.includes(hold) && !unpinned.includes(hold));
    yield* verdict(kept.length < holds.length);
    const said = Object.entries({ freed, unpinned, kept })
      .filter(([, group]) => group.length > 0)
      .map(([key, group]) => words(`said.${key}`, { who: captive, holders: group.map(holderOf) }));
    return yield* ledger.close(said, [
      ...freed.map(endHold),
      ...unpinned.map((hold) => setHold(hold, "restrained")),
    ]);
  },
};

export const pin: RulesMove = {
  aim: "hold",
  icon: "thumbtack",
  singly: true,
  free: true,
  refusal: (context) => holderRefusal(context, "restrained", "already-pinned"),
  *run(context): Exchange {
    const { by, on } = context;
    const [target] = on;
    if (!target) return [];
    const ledger = new Ledger(context);
    const pinners = winners(yield* ledger.opposed(by, target, ["restraining", "escape"]), "pin", context);
    yield* verdict(pinners.length > 0);
    const said =
      pinners.length > 0 ? words("said.pinned", { by: pinners, on }) : words("said.notPinned", { by, on });
    return yield* ledger.close(
      [said],
      holdsBy({ ...context, by: pinners }).map((hold) => setHold(hold, "pinned")),
    );
  },
};

export const strike: RulesMove = {
  aim: "hold",
  icon: "burst",
  singly: true,
  refusal: (context) => usualRefusal(context),
  *run(context): Exchange {
    const { by, on } = context;
    const ledger = new Ledger(context);
    const amount = sum(
      on.flatMap((target) => by.map(({ stats }) => ledger.resist(target, stats.unarmedDamage))),
    );
    return yield* ledger.close([words("said.struck", { by, on, amount })]);
  },
};

export const powerMove: RulesMove = {
  aim: "hold",
  icon: "bolt",
  singly: true,
  refusal: (context) =>
    context.by.length > 1 ? impossible("alone") : holderRefusal(context, "pinned", "not-pinned"),
  *run(context): Exchange {
    const { by, on } = context;
    const [target] = on;
    if (!target) return [];
    const ledger = new Ledger(context);
    const [holder] = winners(yield* ledger.opposed(by, target, ["attack", "defence"]), "attack", context);
    yield* verdict(holder !== undefined);
    if (!holder) return yield* ledger.close([words("said.missed", { by, on })]);
    const { unarmedDamage, size } = holder.stats;
    const amount = ledger.resist(target, unarmedDamage, {
      powerMove: -size * context.options.perSizeInPowerMove,
    });
    const pins = context.holds.filter(({ held, stage }) => held === target.id && stage === "pinned");
    return yield* ledger.close(
      [words("said.slammed", { by, on, amount })],
      pins.map((hold) => setHold(hold, "restrained")),
    );
  },
};
