/** A token inside a monster is shrunk, and keeps what it needs to come out as it was. */
import * as v from "valibot";
import { rawFlag } from "../core/module.ts";

export const OUTSIDE_FLAG = "outside";

const Corner = v.object({ x: v.number(), y: v.number(), elevation: v.optional(v.number()) });
// A player can write this flag, and the referee must be able to write its values back to the token.
const Spaces = v.pipe(v.number(), v.minValue(0.01), v.maxValue(100));
const OutsideSchema = v.object({
  width: Spaces,
  height: Spaces,
  sort: v.pipe(v.number(), v.integer()),
  /** Where the token stood, and where the monster stood then. */
  at: Corner,
  monsterAt: Corner,
  monster: v.string(),
});
export type Outside = v.InferOutput<typeof OutsideSchema>;

/** Undefined for a token that is not inside anything. */
export function outsideOf(token: { readonly flags: object }): Outside | undefined {
  const raw = rawFlag(token, OUTSIDE_FLAG);
  return raw !== undefined && v.is(OutsideSchema, raw) ? raw : undefined;
}

/** A monster shows no status for those inside it, so its token bears its own UUID, by which a copy is known. */
export const GULLET_FLAG = "gullet";

/** Returns whether a new token is a monster with somebody inside, as a copy or as a linked actor's further token. */
export function hasFullGullet(token: TokenDocument): boolean {
  const isFull = (each: TokenDocument): boolean => rawFlag(each, GULLET_FLAG) !== undefined;
  if (!token.actorLink) return isFull(token);
  return game.scenes.some(({ tokens }) =>
    tokens.some((each) => each.actorLink && each.actorId === token.actorId && isFull(each)),
  );
}
