import { ownershipLevel } from "../common/world.ts";
import { collectionOf, defineDocument, Document, world } from "./document.ts";
import { session, userId } from "./session.ts";
import { me } from "./users.ts";

const AsyncFunction = (async () => {}).constructor;

export class Macro extends Document {
  static override create(data, options = {}) {
    if (data.type === "script" && !me.can("MACRO_SCRIPT"))
      throw new Error("You may not create script macros.");
    return super.create({ ...data, author: userId }, options);
  }

  get isAuthor() {
    return this._source.author === userId;
  }
  get canExecute() {
    return (this.isAuthor || ownershipLevel(me._source, this.ownership) > 0) && me.can("MACRO_SCRIPT");
  }

  execute() {
    if (this.type !== "script") throw new Error("The stand-in runs only script macros.");
    if (!this.canExecute) throw new Error(`You do not have permission to execute ${this.name}.`);
    return AsyncFunction(this.command).call(this);
  }
}
defineDocument("Macro", Macro);

session.world.macros ??= [];
world.Macro = collectionOf("Macro");
