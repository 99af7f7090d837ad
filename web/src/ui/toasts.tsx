import "./toasts.css";
import { useCallback, useState } from "preact/hooks";
import type { Notice } from "../net/link";

const TOAST_MS = 7000;

/** The notices on show, and a way to add one. A repeat takes the place of its twin. */
export function useToasts(): [Notice[], (notice: Notice) => void] {
  const [toasts, setToasts] = useState<Notice[]>([]);
  const add = useCallback((notice: Notice) => {
    setToasts((shown) => [...shown.filter(({ code }) => code !== notice.code), notice]);
    setTimeout(() => setToasts((shown) => shown.filter((toast) => toast !== notice)), TOAST_MS);
  }, []);
  return [toasts, add];
}

export function Toasts({ toasts }: { toasts: Notice[] }) {
  return (
    <div class="toasts" role="log" aria-label="Notices">
      {toasts.map(({ code, message }) => (
        <p key={code} class="card">
          {message}
        </p>
      ))}
    </div>
  );
}
