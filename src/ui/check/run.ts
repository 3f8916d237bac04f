import { t } from "../../foundry/core/i18n.ts";
import { messageOf } from "../../foundry/core/notices.ts";
import { inTime, Untried } from "./deadline.ts";
import type { Probe, Probes } from "./probe.ts";
import { ACTOR_PROBES } from "./probes/actors.ts";
import { CHAT_PROBES } from "./probes/chat.ts";
import { CLIENT_PROBES } from "./probes/client.ts";
import { COMBAT_PROBES } from "./probes/combat.ts";
import { MAP_PROBES } from "./probes/map.ts";
import { DOCUMENT_PROBES } from "./probes/scratch-documents.ts";
import { SCREEN_PROBES } from "./probes/screen.ts";
import { SHORTCUT_PROBES } from "./probes/shortcuts.ts";
import { Scratch, sweep } from "./scratch.ts";

export interface Finding {
  readonly probe: string;
  readonly verdict: "fails" | "untried" | "works";
  readonly detail?: string;
}

/** In the order in which they run. */
const PROBES: Probes = {
  ...CLIENT_PROBES,
  ...SCREEN_PROBES,
  ...SHORTCUT_PROBES,
  ...CHAT_PROBES,
  ...DOCUMENT_PROBES,
  ...ACTOR_PROBES,
  ...COMBAT_PROBES,
  ...MAP_PROBES,
};

/** No script can try these. */
const BY_HAND = ["keyPress", "sheetButton", "hotbarDrop", "twoTabs", "layout", "download"];

async function verdictOf(probe: Probe, scratch: Scratch): Promise<Omit<Finding, "probe">> {
  try {
    await inTime(Promise.resolve(scratch).then(probe));
    return { verdict: "works" };
  } catch (error) {
    return { verdict: error instanceof Untried ? "untried" : "fails", detail: messageOf(error) };
  }
}

/** Runs every probe, whatever became of those before it, and then removes what they made. */
export async function runProbes(onProbe: (probe: string) => void): Promise<Finding[]> {
  await sweep();
  const scratch = new Scratch();
  const findings: Finding[] = [];
  for (const [probe, run] of Object.entries(PROBES)) {
    onProbe(probe);
    findings.push({ probe, ...(await verdictOf(run, scratch)) });
  }
  const left = await scratch.close();
  return [
    ...findings,
    left.length === 0
      ? { probe: "cleanUp", verdict: "works" }
      : { probe: "cleanUp", verdict: "fails", detail: t("check.leftOver", { documents: left.join(", ") }) },
    ...BY_HAND.map((probe): Finding => ({ probe, verdict: "untried", detail: t("check.reasons.byHand") })),
  ];
}
