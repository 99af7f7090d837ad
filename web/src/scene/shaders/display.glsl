// Turns linear light of any strength into the screen's range. Each material ends with this, so
// the picture is the same whether it goes straight to the canvas or through antialiasing first.
vec3 display(vec3 light) {
  return pow(1.0 - exp(-1.9 * max(light, 0.0)), vec3(0.52));
}
