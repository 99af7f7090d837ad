import "./toasts.css";
import { useCallback, useState } from "preact/hooks";
import type { Notice } from "../net/link";

const TOAST_MS = 7000;
const LOSS_TOAST_MS = 15_000;

function isLoss({ code }: Notice): boolean {
  return code === "ship_lost";
}

/** The notices on show, and ways to add one and clear all. A repeat replaces its twin. */
export function useToasts(): [Notice[], (notice: Notice) => void, () => void] {
  const [toasts, setToasts] = useState<Notice[]>([]);
  const add = useCallback((notice: Notice) => {
    setToasts((shown) => [...shown.filter(({ code }) => code !== notice.code), notice]);
    const expire = () => setToasts((shown) => shown.filter((toast) => toast !== notice));
    setTimeout(expire, isLoss(notice) ? LOSS_TOAST_MS : TOAST_MS);
  }, []);
  return [toasts, add, useCallback(() => setToasts([]), [])];
}

export function Toasts({ toasts }: { toasts: Notice[] }) {
  return (
    <>
      {toasts.some(isLoss) && <div class="flash fill" />}
      <div class="toasts" role="log" aria-label="Notices">
        {toasts.map((notice) => (
          <p key={notice.code} class={isLoss(notice) ? "card loss" : "card"}>
            {isLoss(notice) && <strong>SHIP LOST</strong>}
            {notice.message}
          </p>
        ))}
      </div>
    </>
  );
}
