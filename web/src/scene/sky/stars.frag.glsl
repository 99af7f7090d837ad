varying vec3 tint;

void main() {
  float reach = 2.0 * length(gl_PointCoord - 0.5);
  float core = exp(-9.0 * reach * reach);
  gl_FragColor = vec4(tint * (core + 0.12 * max(1.0 - reach, 0.0)), 1.0);
}
