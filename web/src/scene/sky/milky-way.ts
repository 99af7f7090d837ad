import {
  BoxGeometry,
  type IUniform,
  MathUtils,
  Matrix3,
  Matrix4,
  Mesh,
  type ShaderMaterial,
  type Texture,
  Vector3,
} from "three";
import { backdropMaterial } from "../backdrop-material";
import { BakedMap } from "../baked-map";
import type { QualitySettings } from "../quality";
import mapPoint from "../shaders/map-point.glsl";
import fragmentShader from "./milky-way.frag.glsl";
import painter from "./milky-way.paint.glsl";

const MAP_WIDTH_PX = 1536;

function eclipticDirection(longitudeDeg: number, latitudeDeg: number): Vector3 {
  const longitudeRad = MathUtils.degToRad(longitudeDeg);
  const height = Math.tan(MathUtils.degToRad(latitudeDeg));
  return new Vector3(Math.cos(longitudeRad), Math.sin(longitudeRad), height).normalize();
}

function eclipticToGalactic(): Matrix3 {
  const centre = eclipticDirection(266.84, -5.536);
  const pole = eclipticDirection(180.023, 29.811);
  const axes = new Matrix4().makeBasis(centre, pole.clone().cross(centre), pole);
  return new Matrix3().setFromMatrix4(axes).transpose();
}

/** A generated Milky Way, lying along the true galactic plane. */
export class MilkyWay extends Mesh<BoxGeometry, ShaderMaterial> {
  readonly map: BakedMap;

  constructor(quality: QualitySettings) {
    const map: IUniform<Texture | null> = { value: null };
    super(
      new BoxGeometry(),
      backdropMaterial({
        fragmentShader: [mapPoint, fragmentShader].join("\n"),
        uniforms: { map, sceneToLocal: { value: eclipticToGalactic() } },
      }),
    );
    this.frustumCulled = false;
    this.map = new BakedMap(painter, { seed: { value: 4 } }, map, quality);
    this.map.request(MAP_WIDTH_PX);
  }

  release(): void {
    this.removeFromParent();
    this.map.dispose();
    this.geometry.dispose();
    this.material.dispose();
  }
}
