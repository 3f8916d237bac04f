import { isDown, reelIn, type Ruleset } from "../../engine/index.ts";
import { ID } from "./declarations.ts";
import { escape } from "./escape.ts";
import { drop, fall, snatch } from "./flight.ts";
import { grind, release } from "./grind.ts";
import { grapple } from "./grip.ts";
import { feintDropOn, isStunned, standing } from "./lingering.ts";
import { hasLostMovement } from "./mobility.ts";
import { cutFree, improvedGrab, swallow } from "./monsters.ts";
import { adhere, boulder, clubSmash, pullFree, stomp, tailSweep } from "./monstrous-might.ts";
import { PRESETS } from "./presets.ts";
import { ratings } from "./ratings.ts";
import { seizingRefusal } from "./refusals.ts";
import { react } from "./rounds.ts";
import { shove, stopCharge } from "./shoving.ts";
import { STAGES } from "./stages.ts";
import { STATS, type Stats } from "./stats.ts";
import { OPTIONS, type Options } from "./tables.ts";
import { brace, feint, relax, stand } from "./tactics.ts";
import { shieldPin, sweep, vault } from "./weapon-shoves.ts";

export const becmiForce: Ruleset<Stats, Options> = {
  id: ID,
  stats: STATS,
  options: OPTIONS,
  stages: STAGES,
  presets: PRESETS,
  readsMap: true,
  opening: "grapple",
  presses: ["grind"],
  leads: { holder: ["swallow", "drop", "grind", "reel-in", "release"], held: ["grind", "shove"] },
  // A monster that has a power of its own is likelier to use that than anything else.
  moves: {
    fall,
    "pull-free": pullFree,
    swallow,
    drop,
    "improved-grab": improvedGrab,
    snatch,
    stomp,
    "tail-sweep": tailSweep,
    boulder,
    "club-smash": clubSmash,
    adhere,
    grapple,
    grind,
    escape,
    "cut-free": cutFree,
    "shield-pin": shieldPin,
    shove,
    "stop-charge": stopCharge,
    sweep,
    vault,
    feint,
    brace,
    relax,
    stand: { ...stand, group: "wrestling" },
    "reel-in": { ...reelIn, group: "wrestling" },
    release,
  },
  grab: { group: "monstrous", spares: seizingRefusal },
  react,
  letsGo: isDown,
  ratings,
  standing,
  statusesOf: (creature, world) => (isStunned(creature, world) ? ["stunned"] : []),
  modifiersOf: (creature, world) => ({
    ac: 0 - feintDropOn(creature, world),
    immobile: hasLostMovement(creature, world),
  }),
  values: ({ conditions }) => ({ disarmed: Number(conditions.includes("disarmed")) }),
};
