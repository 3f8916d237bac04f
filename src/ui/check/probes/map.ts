/** All on a scene that is not drawn, as the referee's often is not. */
import { asOwnWrite, isOwnWrite } from "../../../foundry/core/module.ts";
import { levelOf } from "../../../foundry/core/versions.ts";
import { boardOf } from "../../../foundry/map/board.ts";
import { centreOf, currentPlacement, positionOf } from "../../../foundry/map/geometry.ts";
import { isUnderWay } from "../../../foundry/map/journeys.ts";
import { placeToken } from "../../../foundry/map/placing.ts";
import { planTravel } from "../../../foundry/map/travel.ts";
import type { SceneToken } from "../../../foundry/scene/tokens.ts";
import { ensure, type Probes } from "../probe.ts";
import { SPACE } from "../scratch.ts";

type MoveArguments = [SceneToken, TokenDocument.MovementOperation, object];

/** The feet that a token would get eastward, and whether something would stop it. */
function eastward(scene: Scene, token: SceneToken, most: number): [number, boolean] {
  const { feet, blocked } = planTravel(boardOf(scene), [currentPlacement(token)], () => "RIGHT", most);
  return [feet, blocked];
}

export const MAP_PROBES: Probes = {
  async movement(scratch) {
    const token = await scratch.token();
    const from = positionOf(token);
    const to = { ...from, x: from.x + SPACE };
    const [, { origin, destination, passed }, operation] = await scratch.heard<MoveArguments>(
      "moveToken",
      (moved) => moved === token,
      () => placeToken(token, to),
    );
    ensure("TokenDocument#move", positionOf(token), to);
    ensure(
      "moveToken: movement",
      [origin.x, destination.x, passed.waypoints.length > 0],
      [from.x, to.x, true],
    );
    ensure("moveToken: options", isOwnWrite(operation));
  },

  /** The first leg is paused and resumed, and the second is stopped. */
  async waypoints(scratch) {
    const token = await scratch.token();
    const { x } = positionOf(token);
    const seen: unknown[] = [];
    scratch.on("pauseToken", (paused: SceneToken) => paused === token && seen.push("paused"));
    scratch.on("moveToken", (...[moved, { chain, pending }, operation]: MoveArguments) => {
      if (moved !== token) return;
      seen.push([chain.length, pending.waypoints.at(-1)?.x, isUnderWay(token), isOwnWrite(operation)]);
      if (chain.length > 0) return void token.stopMovement();
      const resume = token.pauseMovement();
      if (typeof resume === "function") setTimeout(() => void resume());
    });
    const route = [1, 2, 3].map((spaces) => ({ x: x + spaces * SPACE, checkpoint: true }));
    await scratch.heard(
      "stopToken",
      (stopped: SceneToken) => stopped === token,
      () => token.move(route, asOwnWrite()),
    );
    const end = x + 3 * SPACE;
    ensure("moveToken: legs", seen, [[0, end, true, true], "paused", [1, end, true, true]]);
    ensure("TokenDocument#movement", isUnderWay(token), false);
    const { displace, walk } = CONFIG.Token.movement.actions;
    ensure("CONFIG.Token.movement.actions", [displace?.teleport, Boolean(walk?.teleport)], [true, false]);
  },

  async elevation(scratch) {
    const token = await scratch.token();
    await placeToken(token, { ...positionOf(token), elevation: 10 });
    ensure("TokenDocument#elevation", token._source.elevation, 10);
    const level = levelOf(token);
    ensure("TokenDocument#level", level === null || typeof level === "string");
    ensure("TokenDocument#depth", level === null || typeof Reflect.get(token._source, "depth") === "number");
  },

  async restraint(scratch) {
    const token = await scratch.token();
    const from = positionOf(token);
    scratch.on("preMoveToken", (moved: SceneToken) => moved !== token);
    await placeToken(token, { ...from, x: from.x + SPACE });
    ensure("preMoveToken", positionOf(token), from);
  },

  async walls(scratch) {
    const [scene, token] = [scratch.requireScene(), await scratch.token()];
    const { x, y } = positionOf(token);
    ensure("TokenDocument#getSize", centreOf(currentPlacement(token)), {
      x: x + SPACE / 2,
      y: y + SPACE / 2,
    });
    const c: [number, number, number, number] = [x + 3 * SPACE, y, x + 3 * SPACE, y + SPACE];
    const [door] = await scene.createEmbeddedDocuments("Wall", [{ c, door: CONST.WALL_DOOR_TYPES.DOOR }]);
    ensure("Scene#walls", eastward(scene, token, 20), [10, true]);
    await door?.update({ ds: CONST.WALL_DOOR_STATES.OPEN });
    ensure("WallDocument#ds", eastward(scene, token, 20), [20, false]);
    ensure("Scene#dimensions", eastward(scene, token, 100), [35, true]);
  },

  /** This probe takes away the scene's squares, so it must be the last to measure. */
  async grids(scratch) {
    const [scene, token] = [scratch.requireScene(), await scratch.token()];
    for (const name of ["SQUARE", "HEXODDR", "GRIDLESS"] as const) {
      await scene.update({ grid: { type: CONST.GRID_TYPES[name] } });
      ensure(`Scene#grid: ${name}`, eastward(scene, token, 10), [10, false]);
      const middle = scene.grid.getCenterPoint(centreOf(currentPlacement(token)));
      ensure(`BaseGrid#getCenterPoint: ${name}`, scene.grid.getCenterPoint(middle), middle);
    }
  },
};
