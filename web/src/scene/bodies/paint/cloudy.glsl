vec4 paint(vec3 direction) {
  // Fast winds at the equator draw the cloud deck into chevrons.
  float lag = (1.6 + 1.4 * quirk(0)) * sqrt(direction.z * direction.z + 0.03);
  vec3 blown = vec3(mat2(cos(lag), sin(lag), -sin(lag), cos(lag)) * direction.xy, direction.z);
  blown += 0.07 * exp2(1.5 * quirk(1)) * drift(blown * 4.0);
  float streaks = fractal(blown * vec3(1.4, 1.4, 4.5) * exp2(quirk(2)), 7, 0.58);
  return vec4(mix(colour, accent, smoothstep(-0.45, 0.7, streaks)), 0.0);
}
