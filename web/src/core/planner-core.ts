import {
  type BoardView,
  type PlotDates,
  type PlotView,
  readBoardView,
  readPlotDates,
  readPlotView,
  sizeOfPlotDates,
  writePlotDates,
} from "../generated/records";
import { type BaseExports, CoreInstance } from "./instance";
import type { Errand } from "./planner-course";

interface Exports extends BaseExports {
  _initialize(): void;
  take_errand(): void;
  propose_dates(fast: boolean): number;
  fill_plot(): number;
  plot_cells(): number;
  fill_board(): number;
}

export type Pace = "cheap" | "fast";

export interface Plot extends PlotView {
  /** Δv at [row * side + column], from the first dates on. Infinite where there is no flight. */
  cells: Float32Array;
}

/** An instance of the core that only plans. Its calls are too long for the drawing thread. */
export class PlannerCore extends CoreInstance<Exports> {
  constructor(instance: WebAssembly.Instance) {
    super(instance);
    this.wasm._initialize();
  }

  plot(errand: Errand, dates: Pace | PlotDates): Plot {
    this.takeErrand(errand);
    const chosen =
      typeof dates === "string"
        ? this.take(this.wasm.propose_dates(dates === "fast"), readPlotDates)
        : dates;
    this.put(sizeOfPlotDates, writePlotDates, chosen);
    const view = this.take(this.wasm.fill_plot(), readPlotView);
    const cells = new Float32Array(this.memory.buffer, this.wasm.plot_cells(), view.side ** 2);
    return { ...view, cells: cells.slice() };
  }

  board(errand: Errand): BoardView {
    this.takeErrand(errand);
    return this.take(this.wasm.fill_board(), readBoardView);
  }

  private takeErrand(errand: Errand): void {
    this.put(errand.length, (memory, at, bytes) => memory.bytes.set(bytes, at), errand);
    this.wasm.take_errand();
  }
}
