vec4 paint(vec3 direction) {
  vec3 blown = direction + 0.12 * drift(direction * 2.5);
  float uplands = fractal(blown * vec3(1.7, 1.7, 2.8) * exp2(quirk(0)), 8, 0.6) + 0.15 * quirk(1);
  float rock = smoothstep(0.0, 0.3, uplands);
  float rubble = fractal(direction * 20.0, 5, 0.62);
  float crests = sin(260.0 * dot(blown, vec3(0.6, 0.5, 0.6)) + 7.0 * noise(direction * 22.0));
  float dunes = crests * (1.0 - smoothstep(-0.3, -0.1, uplands));
  float canyons = bell(fractal(blown * 2.0 + 7.0, 5, 0.5), 0.025) * rock;
  vec2 impacts = craters(direction, 5.0, 0.25 + 0.25 * quirk(2));
  float polar = abs(direction.z) + 0.1 * quirk(3);
  float frost = smoothstep(0.955, 0.97, polar + 0.05 * uplands + 0.025 * rubble);

  vec3 ground = mix(colour, accent, 0.85 * rock);
  ground *= 0.95 + 0.25 * rubble + 0.025 * dunes - 0.3 * canyons + 0.2 * impacts.y;
  float height = 0.5 * impacts.x + uplands + 0.2 * rubble * rock + 0.02 * dunes - 0.35 * canyons;
  return vec4(mix(ground, vec3(0.85), frost), height);
}
