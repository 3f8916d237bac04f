export const MODULE_ID = "clinch";
export const MODULE_PATH = `modules/${MODULE_ID}`;

export function moduleVersion(): string {
  return game.modules.get(MODULE_ID).version;
}

/** A document's flag, unchecked. Parse it before use. */
export function rawFlag(document: { readonly flags: object }, key: string): unknown {
  return (document.flags as Record<string, Record<string, unknown> | undefined>)[MODULE_ID]?.[key];
}

/** An option of a write, which tells the hooks on every client that Clinch made it and no user did. */
export function asOwnWrite(): object {
  return { [MODULE_ID]: true };
}

/** Any client can pass the option, but only a GM's referees. */
export function isOwnWrite(options: object, userId = game.user.id): boolean {
  return MODULE_ID in options && game.users.get(userId)?.isGM === true;
}
