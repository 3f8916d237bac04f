import { adapterFor, BUILT_IN_SYSTEMS, emptyMapping, fetchSystem } from "../../src/sheets/index.ts";
import { prepareActor, systemFor } from "../harness/page/systems/index.ts";

await Promise.all([...BUILT_IN_SYSTEMS.map(({ systems }) => systems[0]), "any-other"].map(fetchSystem));

/** A stored actor as Clinch would meet it in a world of that system. */
export function subjectFor(system: string, actor, { settings = {}, mapping = {}, ...rest } = {}) {
  const setting = (key: string) => settings[key] ?? systemFor(system).settings[key];
  const sheet = prepareActor(system, actor, setting);
  const whole = { ...emptyMapping(system), ...mapping };
  return {
    sheet,
    adapter: adapterFor(system, sheet, whole.hpPath),
    host: { setting, game: {} },
    mapping: whole,
    overrides: {},
    ...rest,
  };
}
