import { inBackground } from "./notices.ts";

type Handlers<Module> = {
  [Name in keyof Module as Module[Name] extends (...args: never[]) => unknown ? Name : never]: Module[Name];
};
type ArgsOf<Handler> = Handler extends (...args: infer Args) => unknown ? Args : never;

/** Code that is fetched when it is first needed, so that a world pays nothing for Clinch until somebody grapples. */
export class LazyModule<Module extends object> {
  #loading: Promise<Module> | undefined;
  #module: Module | undefined;

  constructor(readonly fetch: () => Promise<Module>) {}

  /** Undefined until `load` has finished. */
  get loaded(): Module | undefined {
    return this.#module;
  }

  async load(): Promise<Module> {
    try {
      return (this.#module = await (this.#loading ??= this.fetch()));
    } catch (error) {
      this.#loading = undefined;
      throw error;
    }
  }

  /** Returns a hook listener that calls `name`, first fetching the module if it must. */
  loadAndCall<Name extends keyof Handlers<Module>>(name: Name): (...args: ArgsOf<Module[Name]>) => void {
    const listener = this.callIfLoaded(name);
    return (...args) =>
      this.#module ? listener(...args) : inBackground(this.load().then(() => listener(...args)));
  }

  /** Returns a hook listener that calls `name` if the module is loaded, and otherwise does nothing. */
  callIfLoaded<Name extends keyof Handlers<Module>>(name: Name): (...args: ArgsOf<Module[Name]>) => void {
    return (...args) =>
      void (this.#module?.[name] as ((...all: unknown[]) => unknown) | undefined)?.(...args);
  }
}
