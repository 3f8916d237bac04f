/** Enters this tab in the election of the referee. */
import { broadcast, listen } from "./channel.ts";
import { Election } from "./election.ts";

/** Undefined until the client is ready to referee. */
export let election: Election | undefined;

export function isReferee(): boolean {
  return election?.isReferee ?? false;
}

export function joinElection(onElected: () => void): void {
  const tab = foundry.utils.randomID();
  const isActiveGM = (): boolean => game.user.isActiveGM;
  election = new Election({ tab, clock: globalThis, send: broadcast, isActiveGM, onElected });
  listen((packet, sender) => election?.hear(packet, sender.id === game.user.id));
  election.reconsider();
}
