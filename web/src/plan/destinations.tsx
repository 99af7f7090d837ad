import { bodyContact, type Contact, isTarget, stationContact } from "../app/contacts";
import type { Frame } from "../generated/records";

/** An arc to a station nearer than this would only go round and come back. */
const NEAREST_M = 120e3;

/** Each body, followed by its stations and then by its moons. */
function placesUnder(frame: Frame, parent: number, depth: number): [Contact, number][] {
  const stations = frame.stations.map(stationContact).filter((place) => place.parent === parent);
  const bodies = frame.bodies.map(bodyContact).filter((place) => place.parent === parent);
  return [
    ...stations.map((station): [Contact, number] => [station, depth]),
    ...bodies.flatMap((body): [Contact, number][] => [
      [body, depth],
      ...placesUnder(frame, body.index, depth + 1),
    ]),
  ];
}

/** The target, if it is somewhere to fly to; else the nearest station at another body. */
export function likelyDestination(frame: Frame): string {
  const places = [...frame.stations.map(stationContact), ...frame.bodies.map(bodyContact)]
    .filter(({ distance_m }) => distance_m > NEAREST_M)
    .sort((a, b) => a.distance_m - b.distance_m);
  const elsewhere = ({ kind, parent }: Contact) =>
    kind === "station" && parent !== frame.orbit.parent;
  return (
    (places.find((place) => isTarget(frame, place)) ?? places.find(elsewhere) ?? places[0])?.id ??
    ""
  );
}

interface DestinationsProps {
  frame: Frame;
  value: string;
  onChoose(id: string): void;
}

export function Destinations({ frame, value, onChoose }: DestinationsProps) {
  return (
    <select
      aria-label="Destination"
      value={value}
      onChange={({ currentTarget }) => onChoose(currentTarget.value)}
      // Typing a name here must not fly the ship.
      onKeyDown={(event) => event.code !== "Escape" && event.stopPropagation()}
    >
      {placesUnder(frame, -1, -1).map(([{ id, kind, name }, depth]) => (
        <option key={id} value={id}>
          {"\u00a0\u00a0".repeat(Math.max(depth, 0))}
          {kind === "body" ? `${name} orbit` : `◆ ${name}`}
        </option>
      ))}
    </select>
  );
}
