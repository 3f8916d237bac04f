import type { Text } from "../values/text.ts";

export interface Refusal {
  readonly code: string;
  readonly reason: Text;
  /** The move has no meaning here, as an escape with no hold, so not even the GM can force it. */
  readonly impossible?: boolean;
  /** A switch of the move that would lift the refusal. */
  readonly remedy?: string;
}
