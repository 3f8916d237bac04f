/** The check's temporary documents and hooks. A flag effects each document, so that a later run can find it too. */
import { withDeadline } from "../../foundry/core/concurrency.ts";
import { t } from "../../foundry/core/i18n.ts";
import { MODULE_ID } from "../../foundry/core/module.ts";
import { isTemporary, leftovers, TEMPORARY, type Temporary } from "../../foundry/scene/temporary.ts";
import type { SceneToken } from "../../foundry/scene/tokens.ts";
import { inTime, Untried } from "./deadline.ts";

export const SPACE = 100;
const HOOK_SECONDS = 3;

interface Maker<Made> {
  create(data: never, options: { keepId: true }): Promise<Made | undefined>;
}
type Listener = (...args: never[]) => unknown;

/** Deletes every temporary document, of this run or an earlier one. Gives the UUIDs of those that would not go. */
export async function sweep(): Promise<string[]> {
  for (const document of leftovers()) {
    try {
      await inTime(document.delete());
    } catch (error) {
      console.warn("Clinch |", error);
    }
  }
  return leftovers().map(({ uuid }) => uuid);
}

export class Scratch {
  readonly name = t("check.temporary");
  scene?: Scene;
  actor?: Actor;
  readonly #hooks: [string, Listener][] = [];
  #isClosed = false;
  #rows = 0;

  constructor() {
    // A game system may announce damage or a turn, which players must not hear of.
    this.on("preCreateChatMessage", (message: ChatMessage) => {
      const text = JSON.stringify(message.toObject());
      const concernsCheck = [this.name, this.scene?.id, this.actor?.id].some(
        (part) => part && text.includes(part),
      );
      return !concernsCheck || isTemporary(message);
    });
  }

  /** A probe that was given up on may still wake, and must then leave nothing behind. */
  async create<Made>(maker: Maker<Made>, data: object): Promise<Made> {
    const flagged = { ...data, flags: { [MODULE_ID]: { [TEMPORARY]: true } } };
    const made = this.#isClosed ? undefined : await maker.create(flagged as never, { keepId: true });
    if (!made) throw new Error(t("check.notCreated"));
    if (this.#isClosed) await (made as unknown as Temporary).delete();
    return made;
  }

  requireScene(): Scene {
    if (!this.scene) throw new Untried("noScene");
    return this.scene;
  }

  /** An unlinked token in a row of its own, two spaces from the scene's left edge. */
  async token(): Promise<SceneToken> {
    const data = { name: this.name, actorId: this.actor?.id ?? null, actorLink: false, width: 1, height: 1 };
    const at = { x: 2 * SPACE, y: SPACE * this.#rows++ };
    const [token] = await this.requireScene().createEmbeddedDocuments("Token", [{ ...data, ...at }]);
    if (!token) throw new Error(t("check.notCreated"));
    return token;
  }

  async creature(): Promise<{ token: SceneToken; actor: Actor }> {
    if (!this.actor) throw new Untried("noActor");
    const token = await this.token();
    if (!token.actor) throw new Error(t("check.actorless"));
    return { token, actor: token.actor };
  }

  /** Listens until the check ends. */
  on(hook: string, listener: Listener): void {
    if (this.#isClosed) return;
    this.#hooks.push([hook, listener]);
    Hooks.on(hook as "ready", listener);
  }

  /** Does something, and gives the arguments of the first call of a hook that `isWanted`. */
  async heard<Args extends unknown[]>(
    hook: string,
    isWanted: (...args: Args) => boolean,
    act: () => unknown,
  ): Promise<Args> {
    const call = new Promise<Args>((resolve) =>
      this.on(hook, (...args: unknown[]) => {
        if (isWanted(...(args as Args))) resolve(args as Args);
      }),
    );
    await act();
    return withDeadline(call, HOOK_SECONDS, t("check.silentHook", { hook }));
  }

  /** Gives the UUIDs of the documents that it could not remove. */
  async close(): Promise<string[]> {
    this.#isClosed = true;
    const left = await sweep();
    for (const [hook, listener] of this.#hooks) Hooks.off(hook as "ready", listener);
    return left;
  }
}
