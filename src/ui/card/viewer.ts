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

  /** Those of some creatures that this user may be shown on the map. */
  seen(creatures: readonly string[]): string[] {
    return creatures.filter((creature) => !this.isHidden(creature));
  }

  /** The creatures that some texts name, and that this user may be shown. */
  namedIn(texts: readonly Text[]): string[] {
    const values = texts.flatMap((text) => Object.values(text.with ?? {}));
    return this.seen([...new Set(values.filter((value) => Array.isArray(value)).flat())]);
  }

  isHidden(creature: string): boolean {
    return (
      !this.owns(creature) &&
      this.card.creatures.some(({ id, secrecy }) => id === creature && secrecy === "hidden")
    );
  }
}
