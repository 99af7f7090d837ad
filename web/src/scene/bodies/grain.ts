import { Data3DTexture, LinearFilter, LinearMipmapLinearFilter, RepeatWrapping } from "three";
import { randomStream } from "../random";

const SIDE = 64;
const CHANNELS = 4;
/** Restores the contrast that blurring takes away. */
const CONTRAST = 1.6;

/** Averages each value with its two neighbours `stride` away, wrapping within `SIDE` strides. */
function blur(values: Float32Array, stride: number): Float32Array {
  const axisBits = stride * (SIDE - 1);
  const neighbour = (index: number, step: number) =>
    values[(index & ~axisBits) | ((index + step) & axisBits)] ?? 0;
  return values.map((value, i) => (2 * value + neighbour(i, stride) + neighbour(i, -stride)) / 4);
}

/** A block of smooth noise about one half, which tiles in all three directions. */
export function createGrain(): Data3DTexture {
  const white: Float32Array = new Float32Array(CHANNELS * SIDE ** 3).map(randomStream(1));
  const smooth = [1, SIDE, SIDE ** 2].reduce((sum, cells) => blur(sum, CHANNELS * cells), white);
  const bytes = new Uint8ClampedArray(
    smooth.map((value) => 127.5 + 255 * CONTRAST * (value - 0.5)),
  );

  const texture = new Data3DTexture(new Uint8Array(bytes.buffer), SIDE, SIDE, SIDE);
  texture.wrapS = texture.wrapT = texture.wrapR = RepeatWrapping;
  texture.magFilter = LinearFilter;
  texture.minFilter = LinearMipmapLinearFilter;
  texture.generateMipmaps = true;
  texture.needsUpdate = true;
  return texture;
}
