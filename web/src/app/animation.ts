/** Calls `draw` on every animation frame until the function it returns is called. */
export function animate(draw: (elapsedS: number) => void): () => void {
  let previousMs = performance.now();
  let request = requestAnimationFrame(function step() {
    const nowMs = performance.now();
    request = requestAnimationFrame(step);
    draw((nowMs - previousMs) / 1000);
    previousMs = nowMs;
  });
  return () => cancelAnimationFrame(request);
}
