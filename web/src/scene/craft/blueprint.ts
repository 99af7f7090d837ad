import { BufferAttribute, type BufferGeometry, Color, Matrix4, Vector3 } from "three";
import { mergeGeometries } from "three/addons/utils/BufferGeometryUtils.js";
import { AXES, type Axis, TURN_RAD } from "../basics";
import { scramble } from "../random";
import { FINISHES, type Finish } from "./finishes";
import { PANES } from "./patterns";
import type { Point } from "./shapes";

export interface Paint {
  finish: Finish;
  /** 0xRRGGBB in sRGB. */
  colour: number;
}

export interface Blink {
  periodS: number;
  /** The share of the period by which its flash is late. */
  delay: number;
}

export interface Lamp {
  position: Vector3;
  colour: Color;
  radiusM: number;
  blink: Blink | undefined;
}

/** Lays the pattern on each triangle from whichever axis that triangle faces most. */
function patternCoordinates(shape: BufferGeometry, tileM: number, shift: number): BufferAttribute {
  const positions = shape.getAttribute("position");
  const uv = new BufferAttribute(new Float32Array(2 * positions.count), 2);
  for (let first = 0; first < positions.count; first += 3) {
    const corner = (index: number) => new Vector3().fromBufferAttribute(positions, first + index);
    const normal = corner(1)
      .sub(corner(0))
      .cross(corner(2).sub(corner(0)));
    const leanings = normal.toArray().map(Math.abs);
    const facing = leanings.indexOf(Math.max(...leanings));
    for (let index = 0; index < 3; index++) {
      const { x, y, z } = corner(index).divideScalar(tileM);
      uv.setXY(first + index, (facing === 2 ? y : z) + shift, facing === 0 ? y : x);
    }
  }
  return uv;
}

/** Collects the painted shapes and the lamps of one rigid model. */
export class Blueprint {
  readonly lamps: Lamp[] = [];
  private readonly shapes = new Map<Finish, BufferGeometry[]>();
  private placement = new Matrix4();

  add({ finish, colour }: Paint, ...solids: BufferGeometry[]): void {
    const rgb = new Color(colour).toArray();
    const shapes = this.shapes.get(finish) ?? [];
    for (const solid of solids) {
      const shape = solid.index ? solid.toNonIndexed() : solid;
      const colours = new Float32Array(3 * shape.getAttribute("position").count);
      shape.setAttribute(
        "color",
        new BufferAttribute(
          colours.map((_, i) => rgb[i % 3] ?? 0),
          3,
        ),
      );
      // Copies of one wall would otherwise all have the same windows lit.
      const shift = finish === "windows" ? (scramble(shapes.length) % PANES) / PANES : 0;
      shape.setAttribute("uv", patternCoordinates(shape, FINISHES[finish].tileM, shift));
      shapes.push(shape.applyMatrix4(this.placement));
    }
    this.shapes.set(finish, shapes);
  }

  lamp(at: Point, colour: number, radiusM: number, blink?: Blink): void {
    const position = new Vector3(...at).applyMatrix4(this.placement);
    this.lamps.push({ position, colour: new Color(colour), radiusM, blink });
  }

  /** Whatever `build` adds is moved by `placement`. */
  within(placement: Matrix4, build: () => void): void {
    const outer = this.placement;
    this.placement = outer.clone().multiply(placement);
    build();
    this.placement = outer;
  }

  /** Runs `build` at `count` even steps round an axis. */
  around(axis: Axis, count: number, build: (step: number) => void, firstRad = 0): void {
    for (let step = 0; step < count; step++) {
      const turn = new Matrix4().makeRotationAxis(AXES[axis], firstRad + (TURN_RAD * step) / count);
      this.within(turn, () => build(step));
    }
  }

  /** One geometry for each finish in use. */
  merge(): [Finish, BufferGeometry][] {
    return [...this.shapes].map(([finish, shapes]) => [finish, mergeGeometries(shapes)]);
  }
}
