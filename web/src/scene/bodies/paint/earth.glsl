// Only the clouds: the ground is a photograph.
vec4 paint(vec3 direction) {
  return vec4(colour, weather(direction));
}
