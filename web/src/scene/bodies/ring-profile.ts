import { DataTexture, LinearFilter, LinearMipmapLinearFilter, MathUtils, RedFormat } from "three";
import type { BodyLook } from "../../generated/records";
import { randomStream } from "../random";

const TEXELS = 1024;

/** Each band's outer edge, as a share of the way across, and its opacity. */
type Bands = [edge: number, opacity: number][];

/** After Saturn's: the C ring, the B ring, the Cassini Division, and the A ring with its gap. */
const BROAD_BANDS: Bands = [
  [0.005, 0],
  [0.27, 0.2],
  [0.39, 0.72],
  [0.68, 0.92],
  [0.75, 0.1],
  [0.925, 0.62],
  [0.933, 0.05],
  [0.995, 0.52],
];
/** After those of Uranus: a few threads. */
const NARROW_BANDS: Bands = [
  [0.3, 0.01],
  [0.32, 0.2],
  [0.6, 0.01],
  [0.62, 0.25],
  [0.94, 0.01],
  [0.99, 0.45],
];

/** The rings' opacity from the inner edge to the outer. */
export function createRingProfile(look: BodyLook): DataTexture {
  const bands = look.surface === "ice_giant" ? NARROW_BANDS : BROAD_BANDS;
  const random = randomStream(look.seed);
  let ripple = 0;
  const bytes = Uint8Array.from({ length: TEXELS }, (_, texel) => {
    const opacity = bands.find(([edge]) => texel / TEXELS < edge)?.[1] ?? 0;
    ripple = 0.9 * ripple + 0.12 * (random() - 0.5);
    return 255 * MathUtils.clamp(opacity + ripple * Math.sqrt(opacity), 0, 1);
  });

  const texture = new DataTexture(bytes, TEXELS, 1, RedFormat);
  texture.magFilter = LinearFilter;
  texture.minFilter = LinearMipmapLinearFilter;
  texture.generateMipmaps = true;
  texture.needsUpdate = true;
  return texture;
}
