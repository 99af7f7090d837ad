uniform vec3 direction;
uniform float reachRad;
varying vec2 offsetRad;

void main() {
  offsetRad = position.xy * reachRad;
  vec3 centre = mat3(viewMatrix) * direction;
  vec3 right = normalize(vec3(-centre.z, 0.0, centre.x) + vec3(1e-6, 0.0, 0.0));
  vec3 up = cross(right, centre);
  gl_Position = projectionMatrix * vec4(centre + right * offsetRad.x + up * offsetRad.y, 1.0);
  gl_Position.z = 0.0;
}
