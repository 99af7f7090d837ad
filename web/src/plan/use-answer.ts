import { useEffect, useRef, useState } from "preact/hooks";

const RETRIES = 10;
const RETRY_MS = 200;

interface Answer<T> {
  /** The latest, which stays while the next is worked out. */
  value: T | null;
  busy: boolean;
  /** In words fit to show; empty if all is well. */
  failure: string;
}

/**
 * Asks the planner again whenever `ask` changes. One question is out at a time, and those that
 * pile up behind it give way to the last, so a spun wheel leaves no queue.
 */
export function useAnswer<T>(ask: () => Promise<T> | null): Answer<T> {
  const [answer, setAnswer] = useState<Answer<T>>({ value: null, busy: true, failure: "" });
  const turn = useRef(Promise.resolve());
  useEffect(() => {
    let wanted = true;
    setAnswer((last) => ({ ...last, busy: true }));
    turn.current = turn.current.then(async () => {
      if (!wanted) return;
      try {
        // The core has no answer between a change of clock or system and the next snapshot.
        let value = await ask();
        for (let tries = 0; value === null && wanted && tries < RETRIES; tries++) {
          await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
          value = await ask();
        }
        if (wanted) setAnswer({ value, busy: false, failure: "" });
      } catch (error) {
        if (wanted) setAnswer({ value: null, busy: false, failure: (error as Error).message });
      }
    });
    return () => {
      wanted = false;
    };
  }, [ask]);
  return answer;
}
