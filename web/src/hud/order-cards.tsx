// The autopilot's orders, each with its price, for a pilot who is flying by hand.
import type { Frame, QuoteView } from "../generated/records";
import { type Action, BINDINGS } from "../input/actions";
import type { Offered, Offers } from "../travel/offers";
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

/** An order that could be given now, or could with more fuel. Going to a near station is docking. */
function worthOffering({ quotes, stranded }: Offers): [Offered, QuoteView][] {
  const { goToTarget, autoDock } = quotes;
  const possible = (quote?: QuoteView) => quote && (quote.accepted || quote.shortfall_kg > 0);
  return (Object.entries(quotes) as [Offered, QuoteView][]).filter(([action, quote]) => {
    if (action === "goToTarget" && possible(autoDock) && autoDock?.name === goToTarget?.name)
      return false;
    if (action === "matchVelocity" && quote.delta_v_mps < MATCHED_MPS) return false;
    return possible(quote) && !(action === "rescue" && stranded);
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
