/** Exalted Third Edition, whose GM hands out each turn, and which counts down rounds of control by itself. */
export const exaltedthird = {
  sheets: "V2",
  hitPoints: "system.health",
  picksTurns: true,
  statusEffects: () =>
    ["dead", "grappled", "grappling", "entangled", "prone", "disarmed", "incapacitated"].map((id) => ({
      id,
      name: id[0].toUpperCase() + id.slice(1),
      img: `icons/svg/${id}.svg`,
    })),
  derive({ system: { health } }) {
    const wounds = health.bashing + health.lethal + health.aggravated;
    [health.max, health.penalty] = [0, 0];
    for (const { value, penalty = 0 } of Object.values(health.levels)) {
      if (wounds > health.max) health.penalty = penalty;
      health.max += value;
    }
    health.value = health.max - wounds;
  },
  async onTurnStart(actor) {
    const rounds = actor.system.grapplecontrolrounds?.value;
    if (rounds > 0) await actor.update({ "system.grapplecontrolrounds.value": rounds - 1 });
  },
};
