import { sha256 } from "@noble/hashes/sha2";
import { bytesToHex } from "@noble/hashes/utils";
import type { Tender } from "../../engine/index.ts";

export function freshSalt(): string {
  return bytesToHex(crypto.getRandomValues(new Uint8Array(16)));
}

/** Worlds served over plain HTTP have no `crypto.subtle`. */
export function hashOf({
  amount,
  advantages = 0,
  disadvantages = 0,
  salt,
}: Tender & { salt: string }): string {
  return bytesToHex(sha256(JSON.stringify([amount, advantages, disadvantages, salt])));
}
