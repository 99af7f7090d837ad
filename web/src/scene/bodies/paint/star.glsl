vec4 paint(vec3 direction) {
  float granules = fractal(direction * 60.0, 3, 0.6) + 0.5 * fractal(direction * 9.0, 3, 0.6);
  float activity = fractal(direction * 6.0 + 3.0, 5, 0.6) * bell(abs(direction.z) - 0.3, 0.3);
  float spots = 0.55 * smoothstep(0.42, 0.46, activity) + 0.4 * smoothstep(0.49, 0.52, activity);
  vec3 plasma = mix(colour, accent, clamp(0.3 - granules, 0.0, 1.0)) * (1.0 + 0.3 * granules);
  return vec4(plasma * (1.0 - spots), 0.0);
}
