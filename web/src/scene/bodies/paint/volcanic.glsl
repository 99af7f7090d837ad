// Wherever the height is below zero, lava glows.
vec4 paint(vec3 direction) {
  vec3 flowed = direction + 0.05 * drift(direction * 6.0) + 0.012 * drift(direction * 27.0);
  float deposits = fractal(flowed * 2.4 * exp2(quirk(0)), 7, 0.64);
  float heat = fractal(flowed * 6.0 + 31.0, 4, 0.5) + 0.12 * quirk(1);
  float rifts = veins(flowed * 4.0, 0.035) * smoothstep(0.1, 0.4, deposits);
  float molten = max(smoothstep(0.42, 0.6, heat), rifts);

  vec3 ground = mix(colour, accent, smoothstep(-0.15, 0.4, deposits));
  ground = mix(ground, 0.5 * colour + 0.35, smoothstep(0.15, 0.45, -deposits));
  ground = mix(ground, accent * accent, 0.8 * smoothstep(0.15, 0.4, heat));
  ground *= 1.0 - 0.93 * smoothstep(0.0, 0.25, molten);
  return vec4(ground, 0.55 + 0.3 * fractal(direction * 14.0, 5, 0.55) - 0.95 * molten);
}
