/** Presses Save Changes in the settings, and waits for them to close. */
export async function saveSettings(seat) {
  await seat.click('.settings [type="submit"]');
  await seat.page.waitForSelector(".settings", { hidden: true });
}
