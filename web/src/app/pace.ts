const SLOW_FRAME_S = 0.2;
/** Enough in a row that compiling shaders, or a spell in a hidden tab, does not count. */
const SLOW_FRAMES = 12;

/** Notices when this computer cannot keep up with the picture. */
export class Pace {
  private slowFrames = 0;
  private noticed = false;

  /** Takes each frame's duration, and is true at most once. */
  hasFallenBehind(elapsedS: number): boolean {
    if (this.noticed) return false;
    this.slowFrames = elapsedS > SLOW_FRAME_S ? this.slowFrames + 1 : 0;
    this.noticed = this.slowFrames === SLOW_FRAMES;
    return this.noticed;
  }
}
