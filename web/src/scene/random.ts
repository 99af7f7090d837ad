/** A repeatable stream of numbers in [0, 1), good enough for decoration. */
export function randomStream(seed: number): () => number {
  let count = scramble(seed);
  return () => scramble(count++) / 2 ** 32;
}

/** Spreads every bit of a 32-bit integer over the result. */
export function scramble(value: number): number {
  const once = Math.imul(value ^ (value >>> 16) ^ 0x3c6ef372, 0x9e3779b1);
  const twice = Math.imul(once ^ (once >>> 15), 0x9e3779b1);
  return (twice ^ (twice >>> 16)) >>> 0;
}
