// Fills an equirectangular map with paint(), which is given each texel's unit direction.
varying vec2 screenUv;

void main() {
  vec2 angles = (screenUv - 0.5) * vec2(2.0 * PI, PI);
  gl_FragColor = paint(vec3(cos(angles.y) * vec2(cos(angles.x), sin(angles.x)), sin(angles.y)));
}
