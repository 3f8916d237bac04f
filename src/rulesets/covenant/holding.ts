import {
  endHold,
  impossible,
  setHold,
  sum,
  verdict,
  type Exchange,
  type Hold,
  type Refusal,
} from "../../engine/index.ts";
import { senseless, words, type Character, type Conflict, type ConflictMove } from "./declarations.ts";
import { Ledger, prevails, usualRefusal, winners } from "./ledger.ts";

/** The holds that those who act have on the target. */
function holdsBy({ by, on, holds }: Conflict): Hold[] {
  return holds.filter(({ holder, held }) => held === on[0]?.id && by.some(({ id }) => id === holder));
}

function holderRefusal(conflict: Conflict, stage: string, code: string): Refusal | null {
  const holds = holdsBy(conflict);
  if (holds.length < conflict.by.length) return impossible("not-holder");
  return holds.every((hold) => hold.stage === stage) ? usualRefusal(conflict) : senseless(code);
}

export const escape: ConflictMove = {
  aim: "hold",
  icon: "person-running",
  free: true,
  refusal(conflict) {
    const { by, on, holds } = conflict;
    if (by.length > 1) return senseless("alone");
    const isHeld = on.every(({ id }) =>
      holds.some(({ holder, held }) => holder === id && held === by[0]?.id),
    );
    return isHeld ? usualRefusal({ ...conflict, on: [] }) : senseless("not-held");
  },
  *run(conflict): Exchange {
    const [captive] = conflict.by;
    if (!captive) return [];
    const holds = conflict.holds.filter(({ held }) => held === captive.id);
    const holderOf = ({ holder }: Hold): Character => conflict.creature(holder);
    const ledger = new Ledger(conflict);
    const leads = yield* ledger.opposed(holds.map(holderOf), captive, ["restraining", "escape"]);
    const leadOver = (hold: Hold): number => -(leads.get(holderOf(hold)) ?? 0);

    const freed = holds.filter(
      (hold) => hold.stage !== "pinned" && prevails(leadOver(hold), "escape", conflict),
    );
    const unpinned = holds.filter(
      (hold) => hold.stage === "pinned" && prevails(leadOver(hold), "unpin", conflict),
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

export const pin: ConflictMove = {
  aim: "hold",
  icon: "thumbtack",
  free: true,
  refusal: (conflict) => holderRefusal(conflict, "restrained", "already-pinned"),
  *run(conflict): Exchange {
    const { by, on } = conflict;
    const [target] = on;
    if (!target) return [];
    const ledger = new Ledger(conflict);
    const pinners = winners(yield* ledger.opposed(by, target, ["restraining", "escape"]), "pin", conflict);
    yield* verdict(pinners.length > 0);
    const said =
      pinners.length > 0 ? words("said.pinned", { by: pinners, on }) : words("said.notPinned", { by, on });
    return yield* ledger.close(
      [said],
      holdsBy({ ...conflict, by: pinners }).map((hold) => setHold(hold, "pinned")),
    );
  },
};

export const strike: ConflictMove = {
  aim: "hold",
  icon: "burst",
  refusal: (conflict) => usualRefusal(conflict),
  *run(conflict): Exchange {
    const { by, on } = conflict;
    const ledger = new Ledger(conflict);
    const amount = sum(
      on.flatMap((target) => by.map(({ stats }) => ledger.resist(target, stats.unarmedDamage))),
    );
    return yield* ledger.close([words("said.struck", { by, on, amount })]);
  },
};

export const powerMove: ConflictMove = {
  aim: "hold",
  icon: "bolt",
  refusal: (conflict) =>
    conflict.by.length > 1 ? senseless("alone") : holderRefusal(conflict, "pinned", "not-pinned"),
  *run(conflict): Exchange {
    const { by, on } = conflict;
    const [target] = on;
    if (!target) return [];
    const ledger = new Ledger(conflict);
    const [holder] = winners(yield* ledger.opposed(by, target, ["attack", "defence"]), "attack", conflict);
    yield* verdict(holder !== undefined);
    if (!holder) return yield* ledger.close([words("said.missed", { by, on })]);
    const { unarmedDamage, size } = holder.stats;
    const amount = ledger.resist(target, unarmedDamage, {
      powerMove: -size * conflict.options.perSizeInPowerMove,
    });
    const pins = conflict.holds.filter(({ held, stage }) => held === target.id && stage === "pinned");
    return yield* ledger.close(
      [words("said.slammed", { by, on, amount })],
      pins.map((hold) => setHold(hold, "restrained")),
    );
  },
};
