// Only small relief: the ground is a photograph.
vec4 paint(vec3 direction) {
  float height = craters(direction, 13.0, 0.7).x + 0.1 * fractal(direction * 25.0, 4, 0.5);
  return vec4(colour, 0.85 * height);
}
