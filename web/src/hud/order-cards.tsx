// The autopilot's orders, each with its price, for a pilot who is flying by hand.
import type { Frame, QuoteView } from "../generated/records";
import { type Action, BINDINGS } from "../input/actions";
import { isPriced, OFFERED, type Offered, type Offers } from "../travel/offers";
import { formatMass, formatRoughDuration } from "../ui/format";
import { FlightButton, Key } from "../ui/widgets";

const MATCHED_MPS = 1;

interface OrderProps {
  frame: Frame;
  offers: Offers;
  onAction(action: Action): void;
}

function price({ accepted, fuel_kg, duration_s, shortfall_kg }: QuoteView): string {
  return accepted
    ? `${formatMass(Math.ceil(fuel_kg))} · ${formatRoughDuration(duration_s)}`
    : `${formatMass(Math.ceil(shortfall_kg))} short`;
}

function worthOffering({ quotes, stranded }: Offers): [Offered, QuoteView][] {
  return OFFERED.flatMap((action): [Offered, QuoteView][] => {
    const quote = quotes[action];
    if (!isPriced(quote) || (action === "rescue" && stranded)) return [];
    return action === "matchVelocity" && quote.delta_v_mps < MATCHED_MPS ? [] : [[action, quote]];
  });
}

export function OrdersCard({ frame: { voyage }, offers, onAction }: OrderProps) {
  const offered = worthOffering(offers);
  if (offered.length === 0) return null;
  return (
    <section class="orders card" aria-label="Orders">
      <div class="row">
        <h2 class="caption">Autopilot</h2>
        {voyage.cooling_s > 0 && <span class="note">Cooling {Math.ceil(voyage.cooling_s)} s</span>}
      </div>
      {offered.map(([action, quote]) => (
        <FlightButton
          key={action}
          class="quiet"
          title={quote.refusal.message}
          onClick={() => onAction(action)}
        >
          {BINDINGS[action].label}
          <Key action={action} />
          <span class={quote.accepted ? "note" : "note danger"}>{price(quote)}</span>
        </FlightButton>
      ))}
    </section>
  );
}

export function StrandedCard({ frame: { ship }, offers, onAction }: OrderProps) {
  const quote = offers.quotes.rescue;
  return (
    <section class="stranded card stack" aria-label="Stranded">
      <h2>{ship.fuel_kg === 0 ? "OUT OF FUEL" : "TOO LITTLE FUEL"}</h2>
      <p>
        No station is within reach. A tug can tow you to one
        {quote && ` in ${formatRoughDuration(quote.duration_s)}`}, to refuel.
      </p>
      <FlightButton class="primary" onClick={() => onAction("rescue")}>
        Call a tug <Key action="rescue" />
      </FlightButton>
    </section>
  );
}
