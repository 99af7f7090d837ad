import { dockedStation } from "../app/contacts";
import type { Frame, QuoteView } from "../generated/records";
import type { Link } from "../net/link";
import { isOnAutopilot, orderFor } from "./voyage";

/** A quote rehearses its whole approach, which is too much work for every frame. */
export const QUOTE_LIFE_MS = 2000;

export const OFFERED = ["autoDock", "goToTarget", "matchVelocity", "rescue"] as const;
export type Offered = (typeof OFFERED)[number];

/** The order could be given now, or could with more fuel. */
export function isPriced(quote: QuoteView | null | undefined): quote is QuoteView {
  return !!quote && (quote.accepted || quote.shortfall_kg > 0);
}

/** Keeps a recent quote for each of the autopilot's keys. */
export class Offers {
  quotes: Partial<Record<Offered, QuoteView | null>> = {};
  /** No station can be reached on what is left in the tank. */
  stranded = false;
  private subject = "";
  private due: Offered[] = [];
  private quotedMs = 0;

  constructor(private readonly link: Link) {}

  watch(frame: Frame, nowMs: number): void {
    const { system_id, target, ship, voyage } = frame;
    const subject = [system_id, target.name, ship.docked_station, voyage.stage].join();
    if (subject !== this.subject) {
      this.quotes = {};
      this.stranded = false;
      this.due = [];
      this.quotedMs = Number.NEGATIVE_INFINITY;
    }
    this.subject = subject;
    if (isOnAutopilot(frame)) return;
    if (this.due.length === 0 && nowMs - this.quotedMs > QUOTE_LIFE_MS) {
      this.due = [...OFFERED];
      this.quotedMs = nowMs;
    }

    // One at a time, so that the picture does not stutter.
    const action = this.due.shift();
    if (action) this.quotes[action] = this.quote(action, frame);
    if (action === "rescue")
      this.stranded = !dockedStation(frame) && this.cannotReachAnyStation(frame);
  }

  private quote(action: Offered, frame: Frame): QuoteView | null {
    // Going to a station that is near enough to dock at is the same order.
    const { autoDock } = this.quotes;
    if (action === "goToTarget" && isPriced(autoDock) && autoDock.name === frame.target.name)
      return null;
    const order = orderFor(action, frame);
    return order ? this.link.quote(order) : null;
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
