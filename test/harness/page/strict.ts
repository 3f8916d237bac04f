/** Probes that libraries and the test driver make on any object. */
const HARMLESS = new Set(["then", "toJSON", "constructor", "nodeType", "length"]);

/** Reading a member that the stand-in lacks throws, so that no call can pass here by doing nothing. */
export function strict<T extends object>(name: string, target: T, optional: string[] = []): T {
  return new Proxy(target, {
    get(object, key, receiver) {
      if (typeof key === "string" && !(key in object) && !HARMLESS.has(key) && !optional.includes(key)) {
        throw new Error(
          `The stand-in has no ${name}.${key}. It is deprecated, of another version, or not imitated.`,
        );
      }
      return Reflect.get(object, key, receiver);
    },
  });
}
