import { useState } from "preact/hooks";
import { recall, remember } from "./storage";

export const QUALITIES = ["low", "medium", "high"] as const;

export interface Settings {
  quality: (typeof QUALITIES)[number];
  mouseSteering: boolean;
  invertPitch: boolean;
  flightAssist: boolean;
  hints: boolean;
  labels: boolean;
}

export type ChangeSettings = (change: Partial<Settings>) => void;

const SETTINGS_KEY = "apsis.settings";

export const DEFAULT_SETTINGS: Settings = {
  quality: "medium",
  mouseSteering: true,
  invertPitch: false,
  flightAssist: true,
  hints: true,
  labels: true,
};

function storedSettings(): Settings {
  try {
    return { ...DEFAULT_SETTINGS, ...JSON.parse(recall(SETTINGS_KEY) ?? "{}") };
  } catch {
    // Damaged settings are no reason to keep a pilot on the ground.
    return DEFAULT_SETTINGS;
  }
}

/** The player's settings, which this browser keeps between visits. */
export function useSettings(): [Settings, ChangeSettings] {
  const [settings, setSettings] = useState(storedSettings);
  const change: ChangeSettings = (changes) => {
    const changed = { ...settings, ...changes };
    setSettings(changed);
    remember(SETTINGS_KEY, JSON.stringify(changed));
  };
  return [settings, change];
}
