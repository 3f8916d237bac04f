import type { Button } from "../view/buttons.ts";

/** A heading and its buttons, as `templates/card-prompt.hbs` draws them. */
export interface Panel {
  readonly heading: string;
  readonly buttons: Button[];
  readonly onBehalf: boolean;
  readonly note?: string | undefined;
  readonly travel?: object;
  readonly boxes?: object[];
}
