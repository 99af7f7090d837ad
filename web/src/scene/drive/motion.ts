const REDUCED_MOTION = matchMedia("(prefers-reduced-motion: reduce)");

/** True if the player's system asks for less movement on screen. */
export function wantsStillness(): boolean {
  return REDUCED_MOTION.matches;
}
