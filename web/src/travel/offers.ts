import { dockedStation } from "../app/contacts";
import type { Frame, QuoteView } from "../generated/records";
import type { Link } from "../net/link";
import { isOnAutopilot, orderFor } from "./voyage";

/** A quote rehearses its whole approach, which is too much work for every frame. */
export const QUOTE_LIFE_MS = 2000;

export const OFFERED = ["goToTarget", "autoDock", "matchVelocity", "rescue"] as const;
export type Offered = (typeof OFFERED)[number];

/** Keeps a recent quote for each of the autopilot's keys. */
export class Offers {
  quotes: Partial<Record<Offered, QuoteView>> = {};
  /** No station can be reached on what is left in the tank. */
  stranded = false;
  private subject = "";
  private quotedMs = 0;

  constructor(private readonly link: Link) {}

  watch(frame: Frame, nowMs: number): void {
    const { system_id, target, ship, voyage } = frame;
    const subject = [system_id, target.name, ship.docked_station, voyage.stage].join();
    if (subject === this.subject && nowMs - this.quotedMs < QUOTE_LIFE_MS) return;
    this.subject = subject;
    this.quotedMs = nowMs;

    this.quotes = {};
    this.stranded = false;
    if (isOnAutopilot(frame)) return;
    for (const action of OFFERED) {
      const order = orderFor(action, frame);
      const quote = order && this.link.quote(order);
      if (quote) this.quotes[action] = quote;
    }
    this.stranded = !dockedStation(frame) && this.cannotReachAnyStation(frame);
  }

  private cannotReachAnyStation(frame: Frame): boolean {
    if (frame.stations.some(({ dock }) => dock === "ready")) return false;
    if (frame.ship.fuel_kg === 0) return true;
    if (this.quotes.autoDock?.accepted) return false;
    const [cheapest] = (this.link.system(frame.system_id)?.places ?? [])
      .filter(({ kind }) => kind === "station")
      .sort((a, b) => a.jump_mps - b.jump_mps);
    const quote = cheapest && this.link.quote({ action: "go", target: cheapest.target });
    return quote?.refusal.code === "too_little_fuel";
  }
}
