import "./price-chart.css";
import { useState } from "preact/hooks";
import type { PriceSample, QuoteView } from "../generated/records";
import {
  formatMass,
  formatPercent,
  formatRoughDuration,
  formatSpeed,
  formatUtc,
} from "../ui/format";

/** Shares of the chart's height left clear above the dearest price and below the cheapest. */
const HEADROOM = 0.16;
const FOOTROOM = 0.22;
/** A saving smaller than this is not worth waiting for. */
const SAVING_IGNORED = 0.05;

function Verdict({ quote, unixMs }: { quote: QuoteView; unixMs: number }) {
  const { window, jump_mps, window_fuel_kg } = quote;
  const saving = 1 - window.jump_mps / jump_mps;
  if (saving < SAVING_IGNORED) {
    return (
      <p>
        <b class="saving">Now is a good time.</b>
        <span class="note">The jump is about as cheap as it gets.</span>
      </p>
    );
  }
  return (
    <p>
      <b class="saving">
        {formatPercent(saving)} cheaper in {formatRoughDuration(window.in_s)}
      </b>
      <span class="note">
        {formatMass(window_fuel_kg)} for the jump, at{" "}
        {formatUtc(unixMs + 1000 * window.in_s).replace(/:\d\d UTC/, " UTC")}
      </span>
    </p>
  );
}

/** The jump's price from now until after its next window. */
export function PriceChart({ quote, unixMs }: { quote: QuoteView; unixMs: number }) {
  const [pointedShare, setPointedShare] = useState<number | null>(null);
  const { prices, window } = quote;
  const [now, last] = [prices[0], prices.at(-1)];
  if (!now || !last)
    return <p class="note">These two orbits keep their alignment, so the price does not move.</p>;

  const all = [...prices, window].map(({ jump_mps }) => jump_mps);
  const lowMps = Math.min(...all);
  const spreadMps = Math.max(Math.max(...all) - lowMps, 1);
  const x = ({ in_s }: PriceSample) => (100 * in_s) / last.in_s;
  const y = ({ jump_mps }: PriceSample) =>
    100 * (1 - FOOTROOM - ((1 - HEADROOM - FOOTROOM) * (jump_mps - lowMps)) / spreadMps);
  const curve = prices.map((sample) => `${x(sample)},${y(sample)}`).join(" ");
  const pointed =
    pointedShare === null ? undefined : prices[Math.round(pointedShare * (prices.length - 1))];

  const pin = (kind: string, sample: PriceSample, words: string) => (
    <div
      class={`pin ${kind} ${x(sample) > 50 ? "leftward" : ""}`}
      style={{ left: `${x(sample)}%`, "--height": `${y(sample)}%` }}
    >
      <span>
        {words} · {formatSpeed(sample.jump_mps)}
      </span>
    </div>
  );
  const point = ({ currentTarget, clientX }: PointerEvent) => {
    const { left, width } = (currentTarget as Element).getBoundingClientRect();
    setPointedShare((clientX - left) / width);
  };
  return (
    <section class="price-chart" aria-label="Price of the jump">
      <Verdict quote={quote} unixMs={unixMs} />
      <div class="curve" onPointerMove={point} onPointerLeave={() => setPointedShare(null)}>
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
          <polygon points={`0,100 ${curve} 100,100`} />
          <polyline points={curve} />
        </svg>
        {pin("window", window, "Window")}
        {pointed
          ? pin("now", pointed, `In ${formatRoughDuration(pointed.in_s)}`)
          : pin("now", now, "Now")}
      </div>
      <p class="row note">
        <span>Now</span>
        <span>+{formatRoughDuration(last.in_s / 2)}</span>
        <span>+{formatRoughDuration(last.in_s)}</span>
      </p>
    </section>
  );
}
