import type { Contact } from "../app/contacts";
import { type Box, contains, distancePx, type Point } from "./geometry";

/** How far outside a mark a click may land. */
const REACH_PX = 10;

/** Where a contact was drawn. */
export interface Mark {
  contact: Contact;
  at: Point;
  radiusPx: number;
  label?: Box | undefined;
}

/** The contact that a click means. The smallest mark wins, so a station beats its planet. */
export function pick(marks: readonly Mark[], click: Point): Contact | undefined {
  const missPx = (mark: Mark) => distancePx(mark.at, click);
  const named = marks.filter((mark) => mark.contact.id !== "");
  const byLabel = named.find((mark) => mark.label && contains(mark.label, click));
  const [byMark] = named
    .filter((mark) => missPx(mark) <= mark.radiusPx + REACH_PX)
    .sort((a, b) => a.radiusPx + missPx(a) - (b.radiusPx + missPx(b)));
  return (byLabel ?? byMark)?.contact;
}
