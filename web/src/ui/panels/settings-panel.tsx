import { useState } from "preact/hooks";
import { type ChangeSettings, QUALITIES, type Settings } from "../../app/settings";
import type { Frame } from "../../generated/records";
import { useRequest } from "../use-request";
import { Panel, Section } from "./panel";

interface SettingsPanelProps {
  frame: Frame;
  settings: Settings;
  onChange: ChangeSettings;
  onSignOut(): Promise<void>;
  onClose(): void;
}

function Account({ callsign, onSignOut }: { callsign: string; onSignOut(): Promise<void> }) {
  const [warned, setWarned] = useState(false);
  const { busy, refusal, send } = useRequest();
  return (
    <Section title="Account">
      <div class="row">
        <bdi class="clipped">{callsign}</bdi>
        <button type="button" onClick={() => setWarned(!warned)}>
          {warned ? "Stay" : "Sign out"}
        </button>
      </div>
      {warned && (
        <>
          <p class="danger" role="alert">
            {refusal || "Your recovery key is the only way back. Without it this ship is lost."}
          </p>
          <button type="button" class="danger" disabled={busy} onClick={() => send(onSignOut)}>
            I have my key. Sign out
          </button>
        </>
      )}
    </Section>
  );
}

export function SettingsPanel(props: SettingsPanelProps) {
  const { frame, settings, onChange, onSignOut, onClose } = props;
  const toggle = (name: Exclude<keyof Settings, "quality">, label: string, note: string) => (
    <label class="choice">
      <input
        type="checkbox"
        checked={settings[name]}
        onChange={() => onChange({ [name]: !settings[name] })}
      />
      {label}
      <span class="note">{note}</span>
    </label>
  );
  return (
    <Panel action="settings" onClose={onClose}>
      <Section title="Graphics quality">
        <fieldset class="row" aria-label="Graphics quality">
          {QUALITIES.map((quality) => (
            <label key={quality} class="choice">
              <input
                type="radio"
                name="quality"
                checked={settings.quality === quality}
                onChange={() => onChange({ quality })}
              />
              {quality}
            </label>
          ))}
        </fieldset>
      </Section>
      <Section title="Flying">
        {toggle("flightAssist", "Flight assist", "Stop turning when you stop steering")}
        {toggle("mouseSteering", "Mouse steering", "Drag in the view to turn the ship")}
        {toggle("invertPitch", "Invert pitch", "Push forward to lower the nose")}
      </Section>
      <Section title="Display">
        {toggle("hints", "Hints", "Say what to do next")}
        {toggle("labels", "Labels", "Name bodies, stations and ships")}
      </Section>
      <Account callsign={frame.ship.callsign} onSignOut={onSignOut} />
    </Panel>
  );
}
