varying vec2 screenUv;

void main() {
  screenUv = uv;
  gl_Position = vec4(position.xy, 0.0, 1.0);
}
