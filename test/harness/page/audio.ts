import { strict } from "./strict.ts";

/** The stand-in has no sounds. It lists what this client asked for, and for whom: true is everybody. */
export const AudioHelper = strict("AudioHelper", {
  played: [],
  async play({ src }, socketOptions = false) {
    if (typeof src !== "string") throw new Error("A sound needs a src.");
    AudioHelper.played.push({ src, to: socketOptions.recipients ?? socketOptions });
  },
});
