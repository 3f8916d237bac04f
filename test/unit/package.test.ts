import { expect, test } from "vitest";
import { addressesFrom } from "../../scripts/release/addresses.ts";

const BASE = "https://example.org/clinch";

test.each([
  [["--base-url", BASE], "https://example.org/unused"],
  [[`--base-url=${BASE}/`], undefined],
  [[`${BASE}//`], undefined],
  [[], BASE],
])("the base URL is taken from %j, or else from BASE_URL", (args, variable) => {
  expect(addressesFrom(args, variable)).toEqual({
    manifest: `${BASE}/module.json`,
    download: `${BASE}/module.zip`,
  });
});

test("the manifest can stay at one address while the download moves with the version", () => {
  expect(addressesFrom([`${BASE}/v2`, "--latest-url", `${BASE}/latest`])).toEqual({
    manifest: `${BASE}/latest/module.json`,
    download: `${BASE}/v2/module.zip`,
  });
});

test.each([
  [[], /No base URL/],
  [["--base-url"], /argument missing/],
  [["--base", BASE], /Unknown option/],
  [[BASE, "--base-url", BASE], /More than one/],
  [["example.org/clinch"], /not a web address/],
  [["https:example.org"], /not a web address/],
  [["file:///modules"], /not a web address/],
  [["https://example.org/two words"], /not a web address/],
  [["https://me:secret@example.org"], /^The address has a user name or a password/],
  [[`${BASE}?v=1`], /address of a folder/],
  [[`${BASE}/module.json`], /address of a folder/],
  [[BASE, "--latest-url", "latest"], /not a web address/],
])("%j is refused", (args, cause) => expect(() => addressesFrom(args)).toThrow(cause));
