/** The world at `FOUNDRY_URL`, which the suite empties. */
import { setTimeout as sleep } from "node:timers/promises";
import type { Seat } from "./seat.ts";

const MARK = "throwaway";
const LEAVING_MS = 5000;
/** Clinch elects its referee, who may write a welcome card, in the second after a GM joins. */
const ELECTION_MS = 1500;

async function statusOf(url: string) {
  if (!/^https?:\/\/\S+$/.test(url)) throw new Error(`FOUNDRY_URL is "${url}", which is not a web address.`);
  try {
    const response = await fetch(`${url}/api/status`, {
      signal: AbortSignal.timeout(10_000),
      redirect: "error",
    });
    return await response.json();
  } catch (cause) {
    throw new Error(`No Foundry server answers at ${url}.`, { cause });
  }
}

/** Asks before anybody joins, since Clinch writes to a world as soon as a GM does. */
export async function requireThrowaway(url: string) {
  const deadline = Date.now() + LEAVING_MS;
  for (;;) {
    const { active, world, system, version, users } = await statusOf(url);
    if (!active) throw new Error(`No world is running at ${url}.`);
    if (!String(world).split(/[-_]/).includes(MARK))
      throw new Error(
        `The browser tests delete everything in the world, and "${world}" may not be a throwaway one. ` +
          `Launch a new world with "${MARK}" in its id, such as clinch-${MARK}.`,
      );
    if (!users) return { id: world, system, generation: parseInt(version) };
    if (Date.now() > deadline)
      throw new Error(`Somebody is connected to "${world}". The tests need it to themselves.`);
    await sleep(100);
  }
}

/** Leaves the GM alone in an empty world, with Clinch enabled and its settings at their defaults. */
export async function emptyOut(gm: Seat, worldId: string): Promise<void> {
  await sleep(ELECTION_MS);
  await gm.run(async (id) => {
    if (game.world.id !== id) throw new Error(`The server has gone over to the world "${game.world.id}".`);
    if (!game.modules.get("clinch")) throw new Error("Clinch is not installed on the server.");
    // Cards go last, since deleting the rest can make more.
    for (const name of ["combats", "scenes", "actors", "macros", "journal", "users", "messages"])
      for (const each of game[name].contents) if (each !== game.user) await each.delete();
    for (const { namespace, key, default: value } of game.settings.settings.values())
      if (namespace === "clinch") await game.settings.set(namespace, key, value);
    const enabled = game.settings.get("core", "moduleConfiguration");
    await game.settings.set("core", "moduleConfiguration", { ...enabled, clinch: true });
  }, worldId);
}

/** Creates what a stand-in would have started with. Ids are kept, since the documents refer to each other. */
export async function seed(gm: Seat, world): Promise<void> {
  await gm.run(async ({ users, actors, scenes, settings }) => {
    for (const user of users) if (user.name !== game.user.name) await User.create(user, { keepId: true });
    for (const actor of actors) await Actor.create(actor, { keepId: true });
    for (const scene of scenes.toSorted((a, b) => b.active - a.active))
      await Scene.create({ ...scene, tokenVision: false }, { keepId: true });
    for (const [key, value] of Object.entries(settings)) await game.settings.set(...key.split("."), value);
  }, world);
}
