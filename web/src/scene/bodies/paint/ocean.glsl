vec4 paint(vec3 direction) {
  float elevation = fractal((direction + 0.15 * drift(direction * 2.0)) * 1.6 * exp2(quirk(0)), 8, 0.56);
  elevation -= 0.04 + 0.14 * choice(50).x + 0.14 * quirk(1);
  float subtropics = bell(abs(direction.z) - 0.4, 0.2);
  float dryness = fractal(direction * 4.0 + 13.0, 6, 0.65) + 0.4 * subtropics;

  vec3 sea = colour * mix(0.4, 1.1, smoothstep(-0.1, 0.0, elevation));
  vec3 land = mix(0.65 * accent, vec3(0.42, 0.32, 0.18), smoothstep(0.05, 0.6, dryness));
  vec3 ground = mix(sea, land, smoothstep(0.0, 0.008, elevation));
  float cold = abs(direction.z) + 0.25 * max(elevation, 0.0) + 0.06 * dryness + 0.13 * quirk(2);
  float ice = smoothstep(0.93, 0.95, cold);
  return vec4(mix(ground, vec3(0.8), ice), weather(direction));
}
