attribute vec2 photometry; // Magnitude and B-V, in thousandths.
uniform float pixelRatio;
varying vec3 tint;

const vec3 BLUE = vec3(0.58, 0.71, 1.0);
const vec3 WHITE = vec3(1.0, 0.98, 0.96);
const vec3 ORANGE = vec3(1.0, 0.68, 0.42);

void main() {
  float magnitude = photometry.x / 1000.0;
  float colourIndex = photometry.y / 1000.0;
  vec3 colour = mix(BLUE, WHITE, smoothstep(-0.35, 0.5, colourIndex));
  colour = mix(colour, ORANGE, smoothstep(0.4, 1.7, colourIndex));

  // The sky's range of 1,500 to 1 is squeezed, and shared between brightness and size.
  float prominence = pow(1.36, 6.5 - magnitude);
  float sizePx = (2.7 + 1.25 * prominence) * pixelRatio;
  gl_PointSize = max(sizePx, 3.5);
  tint = colour * min(0.3 * prominence, 1.9) * sizePx / gl_PointSize;
  gl_Position = projectionMatrix * viewMatrix * vec4(position, 1.0);
  gl_Position.z = 0.0;
}
