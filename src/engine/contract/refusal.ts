import type { Text } from "../values/text.ts";

/** The reason why a move may not be made. */
export interface Refusal<SwitchName extends string = string> {
  readonly code: string;
  readonly reason: Text;
  /** Marks a move that has no meaning here, such as an escape with no hold. Not even the GM can force it. */
  readonly impossible?: boolean;
  /** A switch of the move that would lift the refusal. */
  readonly remedy?: SwitchName;
  /** The creatures whose sizes are the cause, so that the user can be told those sizes and put a wrong one right. */
  readonly sizesOf?: readonly string[];
}
