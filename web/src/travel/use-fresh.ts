import { useMemo } from "preact/hooks";
import { QUOTE_LIFE_MS } from "./offers";

/** A price that is asked for again when its subject changes, and when a render finds it old. */
export function useFresh<T>(ask: () => T, subject: readonly unknown[]): T {
  return useMemo(ask, [...subject, Math.floor(performance.now() / QUOTE_LIFE_MS)]);
}
