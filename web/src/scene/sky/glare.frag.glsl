uniform vec3 tint;
uniform float reachRad;
uniform float discRad;
uniform float bloomRad;
varying vec2 offsetRad;

void main() {
  float offAxisRad = length(offsetRad);
  float beyond = max(offAxisRad - discRad, 0.0) / bloomRad;
  float bearing = atan(offsetRad.y, offsetRad.x);
  float largeness = smoothstep(0.02, 0.12, discRad);

  float bloom = 3.0 / pow(1.0 + beyond, 2.6);
  float streaks = sin(17.0 * bearing) * sin(6.0 * bearing + 1.0) * min(beyond / 3.0, 1.0);
  float spikes = exp(-5.0 * abs(sin(3.0 * bearing + 0.7)) * (1.0 + beyond)) * exp(-0.3 * beyond);
  // The glare stands aside for a disc that is large enough to show its own face.
  float overDisc = mix(1.0, smoothstep(0.92, 1.0, offAxisRad / discRad), largeness);
  float edge = 1.0 - smoothstep(0.15, 1.0, offAxisRad / reachRad);
  // The fringe is warmer than the core, except round a blue star.
  float fringe = min(beyond / 4.0, 1.0) * smoothstep(0.6, 1.0, tint.r / max(tint.b, 1e-4));
  vec3 warmth = mix(vec3(1.0), vec3(1.0, 0.85, 0.7), fringe);
  float glare = bloom * (1.0 + 0.2 * streaks) + 0.5 * spikes * (1.0 - largeness);
  gl_FragColor = vec4(display(tint * warmth * glare) * edge * overDisc, 1.0);
}
