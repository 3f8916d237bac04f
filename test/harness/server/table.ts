import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import Handlebars from "handlebars";
import { fileFor } from "./files.ts";
import { serveSockets, type Faults } from "./sockets.ts";

export const PROJECT = join(import.meta.dirname, "../../..");

function readManifest(folder: string) {
  const path = join(folder, "module.json");
  if (!existsSync(path)) throw new Error(`There is no module.json in ${folder}.`);
  const manifest = JSON.parse(readFileSync(path, "utf8"));
  const missing = [...manifest.esmodules, ...manifest.styles].find((file) => !existsSync(join(folder, file)));
  if (missing) throw new Error(`The module in ${folder} lacks ${missing}. Has it been built?`);
  return manifest;
}

/**
 * Serves one world on loopback. Nothing is saved: the world lasts as long as the server.
 * With `asksName`, the join page has the name field of Foundry 14.366 in place of the list of users.
 */
export async function startTable({
  world,
  system = "ose",
  generation = 14,
  moduleFolder = PROJECT,
  port = 0,
  worldId = "practice",
  asksName = false,
}) {
  const manifest = readManifest(moduleFolder);
  const joinPage = Handlebars.compile(readFileSync(join(import.meta.dirname, "../page/join.hbs"), "utf8"));
  const faults: Faults = { delayMs: 0, holdUp: null, onWrite: null, onPacket: null };

  function pageAt(path: string) {
    if (["/", "/join"].includes(path))
      return { type: "text/html", body: joinPage({ users: world.users, generation, system, asksName }) };
    if (path !== "/api/status") return fileFor(path, moduleFolder, manifest.id);
    const status = {
      active: true,
      version: `${generation}.0`,
      world: worldId,
      system,
      users: io.sockets.sockets.size,
    };
    return { type: "application/json", body: JSON.stringify(status) };
  }

  const http = createServer(async (request, response) => {
    try {
      const { pathname, searchParams } = new URL(request.url, "http://localhost");
      const named = world.users.find(({ name }) => name === searchParams.get("username"));
      if (named) return void response.writeHead(302, { location: `game?userid=${named._id}` }).end();
      const file = await pageAt(decodeURIComponent(pathname));
      response.writeHead(file ? 200 : 404, {
        "content-type": `${file?.type ?? "text/plain"}; charset=utf-8`,
      });
      response.end(file?.body ?? "Not found");
    } catch (error) {
      response.writeHead(500).end(error.message);
    }
  });
  const io = serveSockets(http, { world, manifest, boot: { system, generation, worldId }, faults });
  await new Promise<void>((resolve, reject) => http.once("error", reject).listen(port, "127.0.0.1", resolve));

  return {
    url: `http://127.0.0.1:${(http.address() as AddressInfo).port}`,
    world,
    faults,
    async close() {
      http.closeAllConnections();
      await io.close();
    },
  };
}
