import "./hud.css";
import { useMemo } from "preact/hooks";
import { dockedStation } from "../app/contacts";
import type { Session } from "../app/session";
import type { Settings } from "../app/settings";
import type { Frame } from "../generated/records";
import { LiveCanvas } from "../ui/live-canvas";
import { AttitudeBar } from "./attitude-bar";
import { AloneNote, EngineGauges, NearbyShips, OrbitCard, PilotCard, TargetCard } from "./cards";
import { DockingPanel } from "./docking-panel";
import { HintLine } from "./hint-line";
import { drawNavball } from "./navball";
import { Overlay } from "./overlay";
import { drawScanner } from "./scanner";

interface HudProps {
  session: Session;
  frame: Frame;
  settings: Settings;
}

/** The instruments, round the edge of the view so that its middle stays clear. */
export function Hud({ session, frame, settings }: HudProps) {
  const { feed, pilot } = session;
  const overlay = useMemo(() => new Overlay(session), [session]);
  const flying = !dockedStation(frame);
  return (
    <>
      <LiveCanvas
        feed={feed}
        class="fill"
        label="The view from your ship"
        draw={overlay.draw}
        gestures={overlay}
      />
      <div class="hud fill">
        <div class="hud-column">
          <PilotCard frame={frame} />
          {frame.ship.alone && <AloneNote />}
          <div class="spacer" />
          <OrbitCard frame={frame} />
          <section class="card stack" aria-label="Ship">
            {flying && (
              <LiveCanvas feed={feed} class="navball" label="Navball" draw={drawNavball} />
            )}
            <EngineGauges ship={frame.ship} />
          </section>
        </div>
        <div class="hud-column middle">
          <DockingPanel frame={frame} onDock={() => session.perform("dock")} />
          {settings.hints && (
            <HintLine
              advice={session.coach.advice}
              onHold={(action) => session.holdByPointer(action)}
            />
          )}
          <div class="spacer" />
          <AttitudeBar
            frame={frame}
            rcsMode={pilot.rcsMode}
            onAction={(action) => session.perform(action)}
          />
        </div>
        <div class="hud-column under-menu">
          <NearbyShips frame={frame} onTarget={(id) => pilot.target(id)} />
          <div class="spacer" />
          {(flying || frame.target.range_m > 0) && <TargetCard frame={frame} />}
          <div class="card">
            <LiveCanvas feed={feed} class="scanner" label="Scanner" draw={drawScanner} />
          </div>
        </div>
      </div>
    </>
  );
}
