uniform sampler2D picture;
varying vec2 screenUv;

void main() {
  gl_FragColor = vec4(texture(picture, screenUv).rgb, 1.0);
}
