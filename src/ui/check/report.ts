/** The check as plain text, with what is wrong first. */
import { seriesOf, t } from "../../foundry/core/i18n.ts";
import { MODULE_ID, moduleVersion } from "../../foundry/core/module.ts";
import { activeRulesetId } from "../../foundry/core/settings.ts";
import { ownAdapter } from "../../sheets/index.ts";
import { runProbes, type Finding } from "./run.ts";
import { sheetGaps } from "./sheets.ts";

export interface Report {
  readonly summary: string;
  readonly text: string;
}

function section(heading: string, lines: readonly string[]): string {
  return [heading, ...lines.map((line) => `- ${line}`)].join("\n");
}

function setting(): string {
  const { id, version } = game.system;
  const others = [...game.modules.values()].filter((other) => other.active && other.id !== MODULE_ID);
  return section(t("check.report.title", { version: moduleVersion() }), [
    t("check.report.foundry", { version: game.version }),
    t(ownAdapter(id) ? "check.report.system" : "check.report.unknownSystem", { id, version }),
    t("check.report.ruleset", { id: activeRulesetId() }),
    t("check.report.modules", {
      list: seriesOf(others.map((other) => `${other.id} ${other.version}`)) || t("values.none"),
    }),
    t("check.report.browser", { agent: navigator.userAgent }),
  ]);
}

function linesOf(findings: readonly Finding[], wanted: Finding["verdict"]): string[] {
  return findings
    .filter(({ verdict }) => verdict === wanted)
    .map(({ probe, detail }) => {
      const name = t(`check.probes.${probe}`);
      return detail === undefined ? name : t("check.entry", { name, detail });
    });
}

export async function checkWorld(onProbe: (probe: string) => void): Promise<Report> {
  const findings = await runProbes(onProbe);
  const [fails, untried, works] = [
    linesOf(findings, "fails"),
    linesOf(findings, "untried"),
    linesOf(findings, "works"),
  ];
  const actors = game.actors.contents;
  const gaps = await sheetGaps(actors);
  const counts = {
    fails: fails.length,
    untried: untried.length,
    works: works.length,
    lacking: new Set([...gaps.values()].flat()).size,
    actors: actors.length,
  };
  const sheets = [...gaps].map(([gap, lacking]) =>
    t("check.report.gap", { gap, names: lacking.map(({ name }) => name).join("; ") }),
  );
  const sections = Object.entries({ fails, sheets, untried, works }).map(([name, lines]) =>
    section(t(`check.report.${name}`, counts), lines),
  );
  const isWell = counts.fails + counts.lacking === 0;
  return {
    summary: t(isWell ? "check.allWell" : "check.summary", counts),
    text: [setting(), ...sections].join("\n\n"),
  };
}
