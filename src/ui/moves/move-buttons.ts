import type { Offer } from "../../engine/index.ts";
import {
  listNames,
  numberingNamesakes,
  rulesetKey,
  rulesetString,
  t,
  type NameLookup,
} from "../../foundry/core/i18n.ts";
import type { Situation } from "../../foundry/creatures/situation.ts";
import type { Button } from "../view/buttons.ts";
import { refusalInWords } from "./sizes.ts";

export function keyOf({ attempt: { move, by, on }, singlesOut }: Offer): string {
  return ["move", move, by[0], ...(singlesOut ? on : [])].join(":");
}

/** As "Cut Perrin loose". A move that has no `on` string beside its label, as another module's may not, has the name put after. */
export function labelOn(ruleset: string, move: string, name: string): string {
  const key = rulesetKey(ruleset, `moves.${move}.label`).replace(/label$/, "on");
  return game.i18n.has(`CLINCH.${key}`)
    ? t(key, { name })
    : t("card.moveOn", { move: rulesetString(ruleset, `moves.${move}.label`), name });
}

/** A move's button, with its one-line explanation or the reason why it is not allowed. */
export function moveButton({ ruleset, snapshot }: Situation, offer: Offer, nameOf: NameLookup): Button {
  const { attempt, refusal } = offer;
  const plain = rulesetString(ruleset.id, `moves.${attempt.move}.label`);
  const name = snapshot.creatures.find(({ id }) => id === attempt.by[0])?.stats[offer.move.namedBy ?? ""];
  const label = name && name !== plain ? t("monsters.named", { move: plain, name }) : plain;
  const hint = offer.singlesOut ? "" : rulesetString(ruleset.id, `moves.${attempt.move}.hint`);
  const distinctNameOf = numberingNamesakes(
    snapshot.creatures.map(({ id }) => id),
    nameOf,
  );
  return {
    key: keyOf(offer),
    icon: offer.move.icon,
    label: offer.singlesOut
      ? labelOn(ruleset.id, attempt.move, listNames(attempt.on, distinctNameOf))
      : label,
    hint: refusal ? refusalInWords(canvas.scene, refusal, nameOf) : hint,
    creatures: offer.singlesOut ? attempt.on : [],
    refused: refusal !== null,
    drags: { move: attempt.move, name: label },
  };
}
