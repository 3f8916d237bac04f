import { isBonds, type Memo } from "../../engine/index.ts";
import { stateOf } from "./state.ts";

/** Also answers for a token that has just been deleted. */
export function bondsIn(scene: Scene, creature: string): Memo | undefined {
  return stateOf(scene).memos.find((memo) => isBonds(memo) && memo.on === creature);
}
