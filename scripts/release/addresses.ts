import { parseArgs } from "node:util";

export interface Addresses {
  /** The address at which Foundry looks for a newer version. */
  readonly manifest: string;
  readonly download: string;
}

/** A folder's address, with no slash at its end. */
function folderAt(given: string): string {
  const url = URL.parse(given);
  if (!url || !/^https?:\/\/[^/\s]\S*$/i.test(given))
    throw new Error(`"${given}" is not a web address. It must begin with https:// or http://.`);
  if (url.username || url.password)
    throw new Error("The address has a user name or a password, which the manifest would publish.");
  if (/[?#]|\/module\.(json|zip)$/.test(given))
    throw new Error(`"${given}" must be the address of a folder, with no file name, query or fragment.`);
  return url.href.replace(/\/+$/, "");
}

/** Reads the command's arguments. `fallback` is the base URL where they give none. */
export function addressesFrom(args: string[], fallback?: string): Addresses {
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: { "base-url": { type: "string", multiple: true }, "latest-url": { type: "string" } },
  });
  const [base = fallback, ...others] = [...(values["base-url"] ?? []), ...positionals];
  if (!base) throw new Error("No base URL was given.");
  if (others.length > 0) throw new Error("More than one base URL was given.");
  return {
    manifest: `${folderAt(values["latest-url"] ?? base)}/module.json`,
    download: `${folderAt(base)}/module.zip`,
  };
}
