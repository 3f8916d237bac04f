import { isDown, type Hold, type Stage, type Status, type Text } from "../../engine/index.ts";
import { words, type Fighter, type RulesWorld, type Stats } from "./declarations.ts";
import { LARGEST_WEAPON, type Options } from "./options.ts";
import { readData } from "./stored.ts";

function subduedIn({ holder, held }: Hold, world: RulesWorld): Fighter[] {
  return [holder, held].map(world.creature).filter(isDown);
}

/** Builds a stage from its terms while both creatures can fight. A subdued creature overrides those terms. */
function stage(usual: {
  statusesOf: (creature: string, hold: Hold) => Status[];
  leader: (hold: Hold) => string | null;
  reminders: string[];
}): Stage<Stats, Options> {
  return {
    statuses(hold, world) {
      const subdued = subduedIn(hold, world);
      const statusesOf = (creature: string): Status[] => {
        const statuses = usual.statusesOf(creature, hold);
        if (subdued.some(({ id }) => id === creature)) return [...statuses, "pinned", "helpless"];
        return subdued.length > 0 ? statuses.filter((status) => status !== "restrained") : statuses;
      };
      return { holder: statusesOf(hold.holder), held: statusesOf(hold.held) };
    },
    leader(hold, world) {
      if (subduedIn(hold, world).length === 0) return usual.leader(hold);
      return [hold.holder, hold.held].find((id) => !isDown(world.creature(id))) ?? null;
    },
    modifiers: (_creature, _hold, { options }) => ({ ac: -options.outsiderBonus }),
    reminders(hold, world): Text[] {
      const subdued = subduedIn(hold, world);
      if (subdued.length > 0) return subdued.map((who) => words("reminders.subdued", { who }));
      const bonus = world.options.outsiderBonus;
      const largest = LARGEST_WEAPON.read(world.options, hold.stage);
      return [
        ...(bonus > 0 ? [words("reminders.outsiders", { bonus })] : []),
        ...usual.reminders.map((key) => words(`reminders.${key}`, { held: { id: hold.held } })),
        ...(largest === "large" ? [] : [words(`reminders.weaponsOver.${largest}`)]),
      ];
    },
  };
}

export const STAGES = {
  holding: stage({
    statusesOf: (creature, { held }) => (creature === held ? ["grappled"] : []),
    leader: ({ held }) => held,
    reminders: ["carried", "attackForms"],
  }),
  overpowering: stage({
    statusesOf: (creature, hold) =>
      creature === readData(hold, "loser") ? ["grappled", "restrained"] : ["grappled"],
    leader: () => null,
    reminders: ["locked"],
  }),
};
