// The lights of a settled world, in red: towns of several sizes, and the roads between them.
float towns(vec3 point, float crowding) {
  float light = 0.0;
  for (int i = 0; i < 8; i++) {
    vec3 cell = floor(point - 0.5) + cubeCorner(i);
    vec3 traits = cellRandom(cell + 57.0);
    float reach = distance(point, cell + 0.25 + 0.5 * cellRandom(cell));
    light += step(traits.x, crowding) * bell(reach, 0.07 + 0.16 * traits.y * traits.y);
  }
  return light;
}

vec4 paint(vec3 direction) {
  float settled = smoothstep(-0.25, 0.4, fractal(direction * 3.0 + 40.0, 3, 0.6));
  settled *= 1.0 - smoothstep(0.7, 0.9, abs(direction.z));
  float sprawl = 0.6 + 0.7 * noise(direction * 150.0);
  float roads = veins(direction * 13.0, 0.022) * settled * settled;
  float light = towns(direction * 22.0, settled) + 0.6 * towns(direction * 70.0, 0.03 + 0.8 * settled);
  return vec4(vec3(max(sprawl, 0.0) * (0.3 * light + 0.025 * roads)), 0.0);
}
