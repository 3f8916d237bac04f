const GRID = 70;

/** A square whose script calls a method of any token that moves in. */
export const addTrap = (gm, [column, row]: number[], call: string) =>
  gm.run(async (data) => void (await canvas.scene.createEmbeddedDocuments("Region", [data])), {
    name: "Trap",
    shapes: [{ type: "rectangle", x: column * GRID, y: row * GRID, width: GRID, height: GRID }],
    behaviors: [
      {
        type: "executeScript",
        system: { events: ["tokenMoveIn"], source: `if (event.user.isSelf) event.data.token.${call};` },
      },
    ],
  });
