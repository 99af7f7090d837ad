// For things too far away to need depth: the mesh only marks out which rays to shade.
uniform mat3 sceneToLocal;
varying vec3 localRay;

void main() {
  vec4 scenePosition = modelMatrix * vec4(position, 1.0);
  localRay = sceneToLocal * scenePosition.xyz;
  gl_Position = projectionMatrix * viewMatrix * scenePosition;
  gl_Position.z = 0.0;
}
