/** Call on `init`, after the built-in rulesets are registered. */
export function installApi(): void {
  Object.assign(game.modules.get("clinch"), { api: {} });
}
