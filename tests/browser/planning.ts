// The transfer planner, worked as a person would.
import type { Player } from "./player";

export const PLOT = "Δv by departure and arrival";

/** Waits until the plot is drawn for the dates last asked for. */
export async function plotIsReady(player: Player): Promise<void> {
  await player.page.locator('[aria-label="Porkchop plot"][aria-busy="false"]').waitFor();
  await player.findLabel(PLOT, "km/s");
}

/** Opens the planner, and takes a flight beside the best to a station. It is left open, unflown. */
export async function planOnPorkchop(player: Player, stationName: string): Promise<void> {
  await player.press("P");
  const places = player.part("Destination");
  const id = await places.locator("option", { hasText: stationName }).getAttribute("value");
  await places.selectOption(id);
  await player.sees("Chosen flight", stationName);
  await plotIsReady(player);

  const arrival = player.part("Chosen flight").locator('dt:text-is("Arrive") + dd');
  const best = await arrival.innerText();
  await player.press("ArrowDown");
  await arrival.filter({ hasNotText: best }).waitFor();
  await player.sees("Chosen flight", /Fuel\s*[\d,]+ kg.*leaves in/);
}
