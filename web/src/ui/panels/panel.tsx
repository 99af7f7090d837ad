import "./panels.css";
import type { ComponentChildren } from "preact";
import { type Action, BINDINGS } from "../../input/actions";
import { useFocus } from "../use-focus";
import { FlightButton, Key } from "../widgets";

interface PanelProps {
  /** The action that opens it, which also names it. */
  action: Action;
  onClose(): void;
  children: ComponentChildren;
}

/** A sheet over the view. It is not modal, because the ship flies on behind it. */
export function Panel({ action, onClose, children }: PanelProps) {
  const { label } = BINDINGS[action];
  const body = useFocus<HTMLDivElement>();
  return (
    <section class={`panel card ${action}`} role="dialog" aria-label={label}>
      <header class="row">
        <h2>{label}</h2>
        <FlightButton class="quiet note" onClick={onClose}>
          Close <Key action="back" />
        </FlightButton>
      </header>
      <div ref={body} class="panel-body" tabIndex={-1}>
        {children}
      </div>
    </section>
  );
}

export function Section({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    <section class="stack">
      <h3 class="caption">{title}</h3>
      {children}
    </section>
  );
}
