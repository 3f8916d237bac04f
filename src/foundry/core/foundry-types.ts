/** Tells the Foundry types what Clinch registers, and adds the hooks that they lack. */
import type { PlayHooks } from "./public-shapes.ts";

export type Movement = Pick<
  TokenDocument["movement"],
  "id" | "chain" | "origin" | "destination" | "method" | "passed" | "pending"
>;

declare global {
  interface AssumeHookRan {
    ready: never;
  }

  interface RequiredModules {
    clinch: true;
  }

  interface SettingConfig {
    "clinch.ruleset": string;
    "clinch.options": Record<string, unknown>;
    "clinch.mapping": Record<string, unknown>;
    "clinch.playersEditStats": boolean;
    "clinch.damage": string;
    "clinch.names": string;
    "clinch.gmAutoRoll": boolean;
    "clinch.autoRoll": boolean;
    "clinch.odds": string;
    "clinch.grabOnHit": string;
    "clinch.sheetGrapple": boolean;
    "clinch.attackEdges": boolean;
    "clinch.remembered": Record<string, unknown>;
    "clinch.welcomed": boolean;
    "clinch.playerWelcomed": boolean;
  }
}

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  // eslint-disable-next-line @typescript-eslint/no-namespace -- the types declare their hooks in a namespace
  namespace Hooks {
    interface HookConfig extends PlayHooks {
      "clinch.register": (api: object) => void;
      preMoveToken: (token: TokenDocument, movement: Movement, operation: object) => boolean;
      moveToken: (
        token: TokenDocument,
        movement: TokenDocument.MovementOperation,
        operation: object,
        user: User,
      ) => void;
      pauseToken: (token: TokenDocument) => void;
      stopToken: (token: TokenDocument) => void;
    }
  }
}
