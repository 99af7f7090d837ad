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

/** Sheets of uneven width and density, with a gap after some. */
function randomBands(random: () => number): Bands {
  const bands: Bands = [[0.005, 0]];
  const [widest, density] = [0.08 + 0.35 * random(), 0.4 + 0.55 * random()];
  for (let edge = 0.005; edge < 0.995; ) {
    const isGap = bands.length % 2 === 0 && random() < 0.6;
    edge = Math.min(edge + 0.01 + random() * (isGap ? 0.07 : widest), 0.995);
    bands.push([edge, isGap ? 0.03 : density * (0.35 + 0.65 * random())]);
  }
  return bands;
}

/** The rings' opacity from the inner edge to the outer. */
export function createRingProfile(look: BodyLook, generated: boolean): DataTexture {
  const random = randomStream(look.seed);
  const likeSols = look.surface === "ice_giant" ? NARROW_BANDS : BROAD_BANDS;
  const bands = generated ? randomBands(random) : likeSols;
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
