vec4 paint(vec3 direction) {
  vec3 bent = direction + 0.012 * drift(direction * 14.0);
  float cracks = 0.0;
  // Tides crack ice along arcs of circles, which cross without turning.
  for (int i = 0; i < 48; i++) {
    vec3 traits = choice(i + 100);
    float offset = dot(bent, normalize(choice(i) - 0.5)) - 0.7 * traits.x;
    float extent = smoothstep(-0.1, 0.6, dot(direction, normalize(choice(i + 200) - 0.5)));
    cracks += bell(offset, 0.003 + 0.009 * pow(traits.y, 4.0)) * extent * (0.3 + 0.6 * traits.z);
  }
  cracks = min(cracks * min(1.0 + 1.2 * quirk(0), 1.3) + 0.22 * veins(bent * 9.0, 0.05) + 0.14 * veins(bent * 23.0, 0.08), 1.0);
  float stains = smoothstep(-0.1, 0.55, fractal(direction * 2.2 * exp2(quirk(1)), 7, 0.68));
  cracks = max(cracks, 0.0);
  vec2 impacts = craters(direction, 5.0, 0.06 + 0.3 * choice(99).x);
  vec3 ground = mix(colour, accent, min(0.7 * stains + 0.8 * cracks, 1.0));
  return vec4(ground * (0.85 + 0.3 * impacts.y), 0.6 * impacts.x + 0.1 * cracks + 0.25 * stains);
}
