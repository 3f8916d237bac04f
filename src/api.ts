/** The public API. Only registration is here at start-up, and the rest is fetched when it is first called. */
import type * as methods from "./api/methods.ts";
import { addRulesetStrings, registerAdapter, registerRuleset } from "./api/registration.ts";
import type { ClinchApi } from "./api/types.ts";
import { loadSystem } from "./foundry/system/part.ts";
import { MODULE_ID } from "./foundry/core/module.ts";

function fetched<Name extends keyof typeof methods>(name: Name): ClinchApi[Name] {
  const call = async (...given: unknown[]): Promise<unknown> => {
    if (!(game.ready as boolean)) throw new Error(`Clinch's ${name}: wait for the "ready" hook.`);
    await loadSystem();
    const method = (await import("./api/methods.ts"))[name] as (...given: unknown[]) => unknown;
    return method(...given);
  };
  return call as ClinchApi[Name];
}

/** Call on `init`, after the built-in rulesets are registered. */
export function installApi(onRegistered: () => void): void {
  const api: ClinchApi = {
    startMove: fetched("startMove"),
    getMoves: fetched("getMoves"),
    getHolds: fetched("getHolds"),
    getBonds: fetched("getBonds"),
    getOdds: fetched("getOdds"),
    setHold: fetched("setHold"),
    releaseHold: fetched("releaseHold"),
    registerRuleset(registration) {
      registerRuleset(registration);
      onRegistered();
    },
    registerAdapter(registration) {
      registerAdapter(registration);
      onRegistered();
    },
  };
  Object.assign(game.modules.get(MODULE_ID), { api: Object.freeze(api) });
}

/** Call on `i18nInit`, by which time every module has had its `init`, in whatever order. */
export function inviteRegistration(): void {
  addRulesetStrings();
  Hooks.callAll("clinch.register", Reflect.get(game.modules.get(MODULE_ID), "api") as ClinchApi);
}
