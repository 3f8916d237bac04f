/** Watches the server's writes, so that the soak can wait on them, and can tell what led to a violation. */
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { PROJECT } from "../harness/server/table.ts";

const WRITES_KEPT = 40;

export function watchWrites({ world, faults }) {
  const writes: string[] = [];
  /** How many times each hold has ended. An undo can bring one back. */
  const endings = new Map<string, number>();
  let [holds, wake] = [[], () => {}];

  function noteEndings() {
    const now = Object.keys(world.scenes[0].flags.clinch?.state?.holds ?? {});
    for (const id of holds) if (!now.includes(id)) endings.set(id, (endings.get(id) ?? 0) + 1);
    holds = now;
  }

  faults.onWrite = ({ action, type, parent, data }, user) => {
    const what = type === "ChatMessage" ? data[0]._id : JSON.stringify(data).slice(0, 200);
    writes.push(
      `${Date.now() % 100_000} ${user.name}: ${action} ${type} in ${parent ?? "the world"} ${what}`,
    );
    writes.splice(0, writes.length - WRITES_KEPT);
    // The write is stored just after this returns.
    queueMicrotask(() => {
      noteEndings();
      wake();
    });
  };

  /** Resolves at the next write. The limit is for one that was already on its way to the clients. */
  const nextWrite = (limitMs: number) =>
    new Promise<void>((resolve) => {
      wake = resolve;
      setTimeout(resolve, limitMs).unref();
    });
  return { writes, endings, nextWrite };
}

/** All that is needed to mend a violation, with tokens named. The whole world goes to a file. */
export function describeFailure({ table: { table }, watch }, log: string[], views): string {
  const [{ state, tokens }] = views;
  const cards = table.world.messages.flatMap(({ flags }) => flags.clinch?.card ?? []).slice(-5);
  const file = join(PROJECT, "test-results", "soak-failure.json");
  mkdirSync(join(file, ".."), { recursive: true });
  writeFileSync(file, JSON.stringify({ log, views, world: table.world }, null, 1));
  const sections = {
    "Last steps": log.slice(-15),
    "The scene's state": [JSON.stringify(state)],
    Tokens: tokens.map((token) => JSON.stringify(token)),
    "Last cards": cards.map(({ id, kind, state, attempt, report, notes, failure, changes }) =>
      JSON.stringify({
        id,
        kind,
        state,
        attempt,
        said: report.summary,
        notes,
        failure,
        did: changes?.outcomes,
      }),
    ),
    "Last writes": watch.writes,
    "The whole world": [file],
  };
  const text = Object.entries(sections).map(([title, lines]) => [`${title}:`, ...lines].join("\n  "));
  return tokens.reduce((all, { id, name }) => all.replaceAll(id, `<${name}>`), text.join("\n"));
}
