// The tiling patterns on hulls. Apart from the solar cells they are grey, for paint to tint.
import { CanvasTexture, RepeatWrapping, SRGBColorSpace } from "three";
import { randomStream } from "../random";

const SIDE_PX = 512;
/** Windows along each side of their pattern. */
export const PANES = 16;

type Pen = CanvasRenderingContext2D;
export type Pattern = (pen: Pen, random: () => number) => void;

function fill(pen: Pen, grey: number, x: number, y: number, width: number, height: number): void {
  pen.fillStyle = `hsl(215 5% ${100 * grey}%)`;
  pen.fillRect(x, y, width, height);
}

/** Plates of uneven sizes and shades, some with a hatch or a vent. */
export const plating: Pattern = (pen, random) => {
  const plate = (x: number, y: number, width: number, height: number): void => {
    if (width * height > 7000 + 34000 * random()) {
      const share = random() < 0.5 ? 0.5 : 0.375;
      const [dx, dy] = width > height ? [width * share, 0] : [0, height * share];
      plate(x, y, dx || width, dy || height);
      plate(x + dx, y + dy, width - dx, height - dy);
      return;
    }
    const shade = 1 - 0.17 * random() ** 2;
    fill(pen, shade, x + 1.2, y + 1.2, width - 2.4, height - 2.4);
    const fitting = random();
    if (fitting < 0.13) {
      for (let slot = 0; slot < 4; slot++) fill(pen, 0.4, x + 12, y + 12 + 7 * slot, 30, 3);
    } else if (fitting < 0.3) {
      fill(pen, 0.66, x + 12, y + 12, width / 2, height / 3);
      fill(pen, shade - 0.06, x + 14, y + 14, width / 2 - 4, height / 3 - 4);
    }
  };
  fill(pen, 0.52, 0, 0, SIDE_PX, SIDE_PX);
  plate(0, 0, SIDE_PX, SIDE_PX);
};

export const solarCells: Pattern = (pen, random) => {
  const cellPx = SIDE_PX / 8;
  fill(pen, 0.55, 0, 0, SIDE_PX, SIDE_PX);
  for (let x = 0; x < SIDE_PX; x += cellPx) {
    for (let y = 0; y < SIDE_PX; y += cellPx) {
      pen.fillStyle = `hsl(${218 + 8 * random()} 62% ${27 + 7 * random()}%)`;
      pen.fillRect(x + 1.5, y + 1.5, cellPx - 3, cellPx - 3);
    }
  }
};

export const ribs: Pattern = (pen) => {
  fill(pen, 1, 0, 0, SIDE_PX, SIDE_PX);
  for (let y = 0; y < SIDE_PX; y += SIDE_PX / 8) fill(pen, 0.68, 0, y, SIDE_PX, 9);
};

/** Crumpled insulation. */
export const crinkles: Pattern = (pen, random) => {
  fill(pen, 0.88, 0, 0, SIDE_PX, SIDE_PX);
  for (let facet = 0; facet < 900; facet++) {
    pen.setTransform(new DOMMatrix().translate(SIDE_PX * random(), SIDE_PX * random()));
    pen.rotate(Math.PI * random());
    fill(pen, 0.74 + 0.26 * random(), 0, 0, 60 * random(), 22 * random());
  }
};

/** Panes in a dark wall, lit unevenly or not at all. */
export const windows: Pattern = (pen, random) => {
  const panePx = SIDE_PX / PANES;
  fill(pen, 0.09, 0, 0, SIDE_PX, SIDE_PX);
  for (let x = 0; x < SIDE_PX; x += panePx) {
    for (let y = 0; y < SIDE_PX; y += panePx) {
      const grey = random() < 0.3 ? 0.16 : 0.5 + 0.5 * random();
      fill(pen, grey, x + 7, y + 5, panePx - 14, panePx - 10);
    }
  }
};

export const gravel: Pattern = (pen, random) => {
  fill(pen, 0.8, 0, 0, SIDE_PX, SIDE_PX);
  for (let stone = 0; stone < 5000; stone++) {
    const sizePx = 3 + 16 * random() ** 4;
    fill(pen, 0.62 + 0.38 * random(), SIDE_PX * random(), SIDE_PX * random(), sizePx, sizePx);
  }
};

export const blank: Pattern = (pen) => fill(pen, 1, 0, 0, SIDE_PX, SIDE_PX);

export function drawPattern(pattern: Pattern): CanvasTexture {
  const canvas = Object.assign(document.createElement("canvas"), {
    width: SIDE_PX,
    height: SIDE_PX,
  });
  // It is drawn once and then read, which is quicker without the GPU.
  const pen = canvas.getContext("2d", { willReadFrequently: true });
  if (pen) pattern(pen, randomStream(7));
  const texture = new CanvasTexture(canvas);
  texture.wrapS = texture.wrapT = RepeatWrapping;
  texture.colorSpace = SRGBColorSpace;
  texture.anisotropy = 4;
  return texture;
}
