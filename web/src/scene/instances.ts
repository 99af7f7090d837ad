import {
  type BufferGeometry,
  type Color,
  DynamicDrawUsage,
  InstancedBufferAttribute,
  InstancedMesh,
  type Material,
  type Matrix4,
} from "three";

/** Copies of one shape, listed afresh each frame and drawn in one call. */
export class Instances extends InstancedMesh {
  private readonly tints: InstancedBufferAttribute;

  constructor(
    geometry: BufferGeometry,
    material: Material,
    private readonly capacity: number,
  ) {
    super(geometry, material, capacity);
    this.tints = new InstancedBufferAttribute(new Float32Array(3 * capacity), 3);
    this.instanceColor = this.tints.setUsage(DynamicDrawUsage);
    this.instanceMatrix.setUsage(DynamicDrawUsage);
    this.frustumCulled = false;
    this.restart();
  }

  restart(): void {
    this.count = 0;
    this.visible = false;
  }

  /** Copies past the capacity are left out. */
  place(placement: Matrix4, tint: Color): void {
    if (this.count === this.capacity) return;
    this.setMatrixAt(this.count, placement);
    this.setColorAt(this.count, tint);
    this.count++;
    this.visible = true;
    this.instanceMatrix.needsUpdate = true;
    this.tints.needsUpdate = true;
  }
}
