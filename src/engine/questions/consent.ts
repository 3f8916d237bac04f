import type { Creature } from "../state/world.ts";
import type { Text } from "../values/text.ts";
import { Ask, askEach } from "./ask.ts";
import type { Option, Steps } from "./shapes.ts";

/** Asks each ally's owner whether it goes along with another's move, and returns the allies that do not. */
export function* whoDeclines<Ally extends Creature>(
  allies: readonly Ally[],
  label: Text,
  [yes, no]: readonly [Option, Option],
): Steps<Ally[]> {
  const answers = yield* askEach(
    allies,
    ({ id }) =>
      new Ask<string>({ type: "choice", by: id, label, options: [yes, no], default: yes.id, consent: true }),
  );
  return answers.filter(([, answer]) => answer === no.id).map(([ally]) => ally);
}
