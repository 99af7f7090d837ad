import type { CourseClient } from "../core/planner-course";
import type { Frame } from "../generated/records";
import type { Link } from "../net/link";

const STILL = { x: 0, y: 0, z: 0 };
/** How fast the memory of a slow step fades. */
const STEP_MEMORY = 0.9;

/** Keeps the nose on the next burn. The server knows nothing of nodes, so the page steers. */
export class NodeAim {
  active = false;
  private lastTimeS = 0;
  private stepS = 0;

  constructor(
    private readonly course: CourseClient,
    private readonly link: Link,
  ) {}

  start(frame: Frame): void {
    this.active = this.course.nextBurn() !== null && frame.ship.docked_station < 0;
    this.lastTimeS = frame.time_s;
    if (this.active) this.link.control({ attitude_mode: "hold" });
  }

  stop(): void {
    if (this.active) this.link.control({ rotation_input: STILL });
    this.active = false;
  }

  /** One step of the control timer. `byHand` says that the pilot has just sent a turn. */
  steer(frame: Frame, byHand: boolean): void {
    if (byHand) this.active = false;
    if (!this.active) return;
    this.stepS = Math.max(frame.time_s - this.lastTimeS, STEP_MEMORY * this.stepS);
    this.lastTimeS = frame.time_s;
    const turn = frame.ship.attitude_mode === "hold" && this.course.turnToNode(this.stepS);
    if (turn) this.link.control({ rotation_input: turn });
    else this.stop();
  }
}
