/** Plays the part of another module, or of a macro. */
import { emptyWorld } from "../harness/server/practice-world.ts";

/** A world with other modules' code, which is loaded before or after Clinch's. */
export const worldWith = (otherModules) => ({ ...emptyWorld(), otherModules });

/** Runs a script as a macro does. It has `api`, and `token(id)` for a token's document. */
export function runScript(seat, code: string) {
  return seat.run(`(async () => {
    const { api } = game.modules.get("clinch");
    const token = (id) => canvas.scene.tokens.get(id);
    { ${code} }
  })()`);
}

/** The error that a call rejects with, or "resolved". */
export function failureOf(seat, call: string): Promise<string> {
  return runScript(seat, `try { await ${call}; return "resolved"; } catch (error) { return String(error); }`);
}

/** Takes the console errors that a test expects, so that any others still fail it. */
export function takeErrors(table, expected: RegExp): string[] {
  return table.seats.flatMap(({ errors }) => {
    const all = errors.splice(0);
    errors.push(...all.filter((error) => !expected.test(error)));
    return all.filter((error) => expected.test(error));
  });
}
