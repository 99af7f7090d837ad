import "./map.css";
import { useState } from "preact/hooks";
import type { Session } from "../app/session";
import type { Frame } from "../generated/records";
import { OrbitCard, PilotCard, TargetCard } from "../hud/cards";
import { LiveCanvas } from "../ui/live-canvas";
import { FlightButton } from "../ui/widgets";
import { Chart } from "./chart";
import { PRESETS } from "./map-camera";
import { SystemTree } from "./system-tree";

const ZOOM_STEP = 2.5;

export function SystemMap({ session, frame }: { session: Session; frame: Frame }) {
  const [chart] = useState(() => new Chart(session, frame));
  const { camera } = chart;
  return (
    <section class="map fill" aria-label="Map">
      <LiveCanvas
        feed={session.feed}
        class="fill"
        label="Orbits, bodies, stations and ships"
        draw={chart.draw}
        gestures={chart}
      />
      <div class="hud fill">
        <div class="hud-column">
          <PilotCard frame={frame} />
          <SystemTree
            frame={frame}
            focusId={camera.focusId}
            onTarget={({ id }) => session.pilot.target(id)}
            onFocus={(contact) => camera.focusOn(contact, frame)}
          />
        </div>
        <div class="hud-column middle">
          <div class="spacer" />
          <div class="map-tools card">
            <div class="row">
              {PRESETS.map((preset) => (
                <FlightButton key={preset} class="quiet" onClick={() => camera.show(preset, frame)}>
                  {preset}
                </FlightButton>
              ))}
              <FlightButton aria-label="Zoom out" onClick={() => camera.zoomOut(ZOOM_STEP)}>
                −
              </FlightButton>
              <FlightButton aria-label="Zoom in" onClick={() => camera.zoomOut(1 / ZOOM_STEP)}>
                +
              </FlightButton>
            </div>
            <p class="note">Drag turns · click targets · double-click centres</p>
          </div>
        </div>
        <div class="hud-column under-menu">
          <div class="spacer" />
          <TargetCard frame={frame} />
          <OrbitCard frame={frame} />
        </div>
      </div>
    </section>
  );
}
