// In galactic axes: +x is the centre and +z the north pole. The result is in the screen's range.
vec4 paint(vec3 direction) {
  float fromCentre = acos(clamp(direction.x, -1.0, 1.0));
  float inner = bell(fromCentre, 1.3);
  float disc = bell(direction.z, 0.11 + 0.05 * inner) * (0.3 + 0.6 * inner);
  float bulge = bell(fromCentre, 0.33) * bell(direction.z, 0.2);
  float veil = 0.16 * bell(direction.z, 0.4);
  float clumps = 1.0 + 0.8 * fractal(direction * 7.0, 6, 0.7);

  float lane = direction.z - 0.015 + 0.09 * fractal(direction * 5.0 + 9.0, 5, 0.6);
  float patches = smoothstep(-0.45, 0.35, fractal(direction * 9.0 - 4.0, 5, 0.65));
  float dust = bell(lane, 0.04 + 0.025 * inner) * patches * (0.5 + 0.45 * inner);

  vec3 light = (disc + veil) * mix(vec3(0.55, 0.66, 1.0), vec3(0.85, 0.8, 0.88), inner);
  light += bulge * vec3(0.8, 0.62, 0.42);
  return vec4(0.15 * light * clumps * pow(vec3(1.0 - dust), vec3(0.85, 1.0, 1.2)), 1.0);
}
