import { ASSISTANT, lineage, OWNER, ownershipLevel, type Operation } from "../common/world.ts";

/** Foundry's server cleans these out of a message. Here they are an error, so that a test notices. */
const CLEANED_FROM_CONTENT = /<\s*(script|style|svg|iframe)\b|<[^>]*\son\w+\s*=/i;

function ownsActor(world, user, actorId: string): boolean {
  return ownershipLevel(user, world.actors.find(({ _id }) => _id === actorId)?.ownership) >= OWNER;
}

function playerMay(world, user, { action, type, parent }: Operation, entry): boolean {
  const target = action === "create" ? parent : [parent, type, entry._id].filter(Boolean).join(".");
  const line = lineage(world, target);
  if (type === "ChatMessage" || type === "Macro")
    return (action === "create" ? entry : line[0].source).author === user._id;
  if (type === "User")
    return entry._id === user._id && Object.keys(entry).every((key) => ["_id", "hotbar"].includes(key));
  if (type === "Combat")
    return action === "update" && Object.keys(entry).every((key) => ["_id", "round", "turn"].includes(key));
  const mayDelete = type === "Token" && action === "delete" && user.permissions?.TOKEN_DELETE;
  if ((type === "Token" || type === "Actor") && action !== "update" && !mayDelete) return false;
  const token = line.find((each) => each.type === "Token");
  if (token) return ownsActor(world, user, token.source.actorId);
  return line[0]?.type === "Actor" && ownsActor(world, user, line[0].source._id);
}

export function checkOperation(world, user, operation: Operation): void {
  for (const entry of operation.data) {
    if (user.role < ASSISTANT && !playerMay(world, user, operation, entry)) {
      throw new Error(
        `User ${user.name} lacks permission to ${operation.action} ${operation.type} [${entry._id}].`,
      );
    }
    if (CLEANED_FROM_CONTENT.test(String(entry.content ?? "")))
      throw new Error("Foundry would clean this message's content.");
  }
}

export function checkSetting(user, key: string): void {
  if (user.role < ASSISTANT && !key.startsWith(`${user._id}:`))
    throw new Error(`User ${user.name} may not change ${key}.`);
}
