uniform sampler2D map;
varying vec3 localRay;

void main() {
  vec3 light = textureLod(map, mapPoint(normalize(localRay)).uv, 0.0).rgb;
  // A little grain hides the steps between dark shades.
  gl_FragColor = vec4(light + (rand(gl_FragCoord.xy / 997.0) - 0.5) / 200.0, 0.0);
}
