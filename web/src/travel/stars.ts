// Stars, as the travel screens find and describe them.
import type { StarView, SystemView } from "../generated/records";
import { vector } from "../ui/geometry";
import { capitalised, folded } from "./places";

const MOST_FOUND = 8;

/** What a person would call the colour of a star cooler than this. */
const HUES = [
  { belowK: 3900, name: "Red" },
  { belowK: 5300, name: "Orange" },
  { belowK: 6000, name: "Yellow" },
  { belowK: 7400, name: "Yellow-white" },
  { belowK: 10_000, name: "White" },
];

export function starsApartLy(a: StarView, b: StarView): number {
  return vector(a.position_ly).distanceTo(b.position_ly);
}

/** The best few matches, nearest first. An empty search finds the neighbours. */
export function findStars(stars: readonly StarView[], from: StarView, search: string): StarView[] {
  const wanted = folded(search);
  const rank = (name: string) => (name === wanted ? 0 : name.startsWith(wanted) ? 1 : 2);
  return stars
    .map((star) => ({ star, name: folded(star.name) }))
    .filter(({ star, name }) => (wanted === "" ? star !== from : name.includes(wanted)))
    .map(({ star, name }) => ({ star, rank: rank(name), awayLy: starsApartLy(from, star) }))
    .sort((a, b) => a.rank - b.rank || a.awayLy - b.awayLy)
    .slice(0, MOST_FOUND)
    .map(({ star }) => star);
}

export function describeStar({ temperature_k, radius_suns }: StarView): string {
  if (radius_suns < 0.05) return "White dwarf";
  const hue = HUES.find(({ belowK }) => temperature_k < belowK)?.name ?? "Blue-white";
  if (radius_suns > 4) return `${hue} giant`;
  return radius_suns < 0.85 ? `${hue} dwarf` : `${hue} star`;
}

export function describeSociety({ economy, government }: SystemView): string {
  return `${capitalised(economy)} economy · ${capitalised(government)}`;
}
