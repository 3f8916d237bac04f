import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { declined } from "../../../src/foundry/core/notices.ts";
import { GIVE_UP_MS, Requester, RESEND_MS } from "../../../src/foundry/net/requester.ts";
import { JobQueue } from "../../../src/foundry/referee/job-queue.ts";
import { Referee } from "../../../src/foundry/referee/referee.ts";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

const CARD = "card000000000000";
const ANSWER = {
  type: "answer",
  card: CARD,
  replies: [{ number: 0, reply: { type: "choice", id: "hold" } }],
};
const after = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

/** A player and a referee, on a socket that loses the packets that `loses` picks. */
function connect(work = async () => undefined) {
  const link = { loses: () => false, isInOffice: true, carryOut: vi.fn(work) };
  const sendTo = (hear) => (packet) => void (link.loses(packet) || setTimeout(hear, 10, packet));
  const referee = new Referee({
    tab: () => "tab",
    isInOffice: () => link.isInOffice,
    send: sendTo((packet) => player.hear(packet)),
    queue: new JobQueue({ clock: globalThis, progress: Date.now, onStall: () => new Error("stalled") }),
    carryOut: link.carryOut,
  });
  const player = new Requester(
    globalThis,
    sendTo(({ request, id }) => referee.receive(request, { isGM: false }, id)),
  );
  const ask = (request) =>
    player.ask(request, "id").then(
      () => "finished",
      ({ reason }) => reason.key,
    );
  return Object.assign(link, { ask });
}

async function resultOf(asking) {
  await vi.runAllTimersAsync();
  return asking;
}

test.each(["request", "received", "finished"])(
  "when a %s packet is lost, the request still runs just once",
  async (kind) => {
    const link = connect();
    let lost = 0;
    link.loses = (packet) => packet.kind === kind && lost++ < 2;
    expect(await resultOf(link.ask(ANSWER))).toBe("finished");
    expect(link.carryOut).toHaveBeenCalledOnce();
  },
);

test("a refusal is repeated to a resent request, which is not tried again", async () => {
  const link = connect(() => Promise.reject(declined("busy")));
  let lost = 0;
  link.loses = ({ kind }) => kind === "finished" && lost++ === 0;
  expect(await resultOf(link.ask(ANSWER))).toBe("notices.busy");
  expect(link.carryOut).toHaveBeenCalledOnce();
});

test("the sender waits for as long as the referee says that it has the request", async () => {
  const link = connect(() => after(3 * GIVE_UP_MS));
  expect(await resultOf(link.ask(ANSWER))).toBe("finished");
  expect(link.carryOut).toHaveBeenCalledOnce();
});

test("the sender gives up on silence, and stops sending", async () => {
  const link = connect();
  link.loses = vi.fn(() => true);
  expect(await resultOf(link.ask(ANSWER))).toBe("notices.noReply");
  expect(link.loses).toHaveBeenCalledTimes(Math.ceil(GIVE_UP_MS / RESEND_MS));
});

test("a tab that has left office runs nothing, and leaves the request open", async () => {
  const link = connect();
  link.isInOffice = false;
  const asking = link.ask(ANSWER);
  await vi.advanceTimersByTimeAsync(3 * RESEND_MS);
  expect(link.carryOut).not.toHaveBeenCalled();
  link.isInOffice = true;
  expect(await resultOf(asking)).toBe("finished");
  expect(link.carryOut).toHaveBeenCalledOnce();
});

test.each([
  [{ type: "cancel", card: CARD }, "gmOnly"],
  [{ type: "purge" }, "gmOnly"],
  [{ type: "discard-damaged", scene: CARD }, "gmOnly"],
  [{ type: "start" }, "badRequest"],
  [null, "badRequest"],
  [{ ...ANSWER, padding: "x".repeat(60_000) }, "requestTooLarge"],
])("a player's unfit request (%#) never reaches the world", async (request, notice) => {
  const link = connect();
  expect(await resultOf(link.ask(request))).toBe(`notices.${notice}`);
  expect(link.carryOut).not.toHaveBeenCalled();
});
