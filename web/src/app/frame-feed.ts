import type { Frame } from "../generated/records";

type FrameListener = (frame: Frame, elapsedS: number) => void;

/** Hands each animation frame's one Frame to every canvas, so that they all agree. */
export class FrameFeed {
  private readonly listeners = new Set<FrameListener>();

  subscribe(listener: FrameListener): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  publish(frame: Frame, elapsedS: number): void {
    for (const listener of this.listeners) listener(frame, elapsedS);
  }
}
