import { useRef } from "preact/hooks";
import { QUOTE_LIFE_MS } from "./offers";

/**
 * A price that is asked for again when its subject changes, and when a render finds it old.
 * The core has no answer for a moment after the server resets the system, and the old one stands.
 */
export function useFresh<T>(subject: string, ask: () => T | null): T | null {
  const kept = useRef<{ subject: string; value: T; askedMs: number } | null>(null);
  const askedMs = performance.now();
  if (kept.current?.subject !== subject) kept.current = null;
  if (!kept.current || askedMs - kept.current.askedMs > QUOTE_LIFE_MS) {
    const value = ask();
    if (value) kept.current = { subject, value, askedMs };
  }
  return kept.current?.value ?? null;
}
