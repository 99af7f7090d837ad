import { useMemo } from "preact/hooks";
import type { Link } from "../net/link";
import { describeSociety, describeStar } from "../travel/stars";

/** Names a system as the ship comes out into it, and fades away. */
export function ArrivalTitle({ link, systemId }: { link: Link; systemId: number }) {
  const system = useMemo(() => link.system(systemId), [link, systemId]);
  if (!system) return null;
  return (
    <div class="arrival-title" aria-hidden="true">
      <strong>{system.star.name}</strong>
      {describeStar(system.star)} · {describeSociety(system)}
    </div>
  );
}
