import { useState } from "preact/hooks";

interface Request {
  busy: boolean;
  /** Why the last attempt failed, in words fit to show; empty if it did not. */
  refusal: string;
  send(call: () => Promise<unknown>): Promise<void>;
}

/** Follows one call to the server, for a form that must show how it went. */
export function useRequest(): Request {
  const [busy, setBusy] = useState(false);
  const [refusal, setRefusal] = useState("");
  const send: Request["send"] = async (call) => {
    setBusy(true);
    setRefusal("");
    await call().catch((error: Error) => setRefusal(error.message));
    setBusy(false);
  };
  return { busy, refusal, send };
}
