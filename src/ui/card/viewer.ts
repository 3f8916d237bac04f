import type { OpenPrompt, Text } from "../../engine/index.ts";
import { blindPrompt, blindSentence } from "../../foundry/cards/blind.ts";
import { visibleNamesOn } from "../../foundry/cards/content.ts";
import { creatureIds, type Card } from "../../foundry/cards/record.ts";
import { numberingNamesakes, type NameLookup } from "../../foundry/core/i18n.ts";
import { isPlayers, owns, tokenIn } from "../../foundry/scene/tokens.ts";
import type { Buttons } from "../view/buttons.ts";

/** One card, as this client's user may see and use it. */
export class Viewer {
  readonly scene: Scene | undefined;
  readonly nameOf: NameLookup;
  /** For where each creature has a line of its own. */
  readonly distinctNameOf: NameLookup;

  constructor(
    readonly card: Card,
    readonly buttons: Buttons,
  ) {
    this.scene = game.scenes.get(card.scene);
    this.nameOf = buttons.nameOf = visibleNamesOn(card, (creature) => this.owns(creature));
    this.distinctNameOf = numberingNamesakes(creatureIds(card), this.nameOf);
  }

  owns(creature: string): boolean {
    return owns(game.user, tokenIn(this.scene, creature));
  }

  isPlayers(creature: string): boolean {
    return isPlayers(tokenIn(this.scene, creature));
  }

  /** A GM may act for a player's creature, but those buttons are folded away. */
  actsOnBehalf(creature: string): boolean {
    return game.user.isGM && this.isPlayers(creature);
  }

  get seesNumbers(): boolean {
    return game.user.isGM || this.card.mode !== "blind";
  }

  /** The open questions, in words that this user may read. */
  get waitingFor(): OpenPrompt[] {
    const { waitingFor } = this.card.report;
    return this.seesNumbers
      ? waitingFor
      : waitingFor.map((open) => ({ ...open, prompt: blindPrompt(open.prompt) }));
  }

  get notes(): Text[] {
    return this.seesNumbers ? this.card.notes : this.card.notes.map(blindSentence);
  }

  isHidden(creature: string): boolean {
    return (
      !this.owns(creature) &&
      this.card.creatures.some(({ id, secrecy }) => id === creature && secrecy === "hidden")
    );
  }
}
