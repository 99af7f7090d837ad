vec4 paint(vec3 direction) {
  float plains = smoothstep(-0.05, 0.3, fractal(direction * 1.7 * exp2(quirk(0)), 6, 0.6));
  float rubble = fractal(direction * 12.0, 6, 0.6);
  vec2 impacts = craters(direction, 3.5 * exp2(0.7 * quirk(1)), 0.7 + 0.3 * quirk(2));
  vec3 ground = mix(colour, accent, 0.85 * plains) * (0.85 + 0.3 * rubble + 0.5 * impacts.y);
  return vec4(ground, impacts.x * (1.0 - 0.45 * plains) + 0.35 * rubble);
}
