import "./plan.css";
import { useState } from "preact/hooks";
import type { Frame, NodeEdit, NodeView } from "../generated/records";
import { formatNumber, formatSpeed } from "../ui/format";
import { FlightButton, Icon, Readouts } from "../ui/widgets";
import { formatBurn } from "./burn-card";
import { formatWait } from "./dates";
import { NODE_AXES, type NodeAxis } from "./node-axes";
import type { Plan } from "./plan";

const STEPS_MPS = [0.1, 1, 10, 100];
const TIME_STEP_S = 60;

type Edit = (change: (node: NodeEdit) => Partial<NodeEdit>) => void;

interface FigureProps {
  axis: NodeAxis;
  mps: number;
  stepMps: number;
  edit: Edit;
}

function Figure({ axis: { figure, label, along }, mps, stepMps, edit }: FigureProps) {
  // What is being typed, which may not be a number yet.
  const [typed, setTyped] = useState<string | null>(null);
  const step = (sign: number) => {
    setTyped(null);
    edit((node) => ({ [figure]: node[figure] + sign * stepMps }));
  };
  return (
    <div class="figure row">
      <Icon glyph={along} />
      <span class="note">{label}</span>
      <FlightButton aria-label={`Less ${label.toLowerCase()}`} onClick={() => step(-1)}>
        −
      </FlightButton>
      <input
        aria-label={label}
        inputMode="decimal"
        value={typed ?? formatNumber(mps, 1).replaceAll(",", "")}
        onFocus={({ currentTarget }) => currentTarget.select()}
        onInput={({ currentTarget: { value } }) => {
          setTyped(value);
          edit(() => ({ [figure]: Number(value.replace("−", "-")) }));
        }}
        onBlur={() => setTyped(null)}
        onKeyDown={({ key, currentTarget }) => {
          if (key === "Enter") currentTarget.blur();
          if (key === "ArrowUp" || key === "ArrowDown") step(key === "ArrowUp" ? 1 : -1);
        }}
      />
      <FlightButton aria-label={`More ${label.toLowerCase()}`} onClick={() => step(1)}>
        +
      </FlightButton>
    </div>
  );
}

function TimeSteps({ node, nowS, edit }: { node: NodeView; nowS: number; edit: Edit }) {
  const { turn_s } = node;
  const steps = { "−orbit": -turn_s, "−min": -TIME_STEP_S, "+min": TIME_STEP_S, "+orbit": turn_s };
  return (
    <div class="steps row">
      {Object.entries(steps).map(([label, stepS]) => (
        <FlightButton
          key={label}
          disabled={stepS === 0 || node.figures.time_s + stepS < nowS}
          onClick={() => edit(({ time_s }) => ({ time_s: time_s + stepS }))}
        >
          {label}
        </FlightButton>
      ))}
    </div>
  );
}

/** The figures of the node that is selected, or else of the next. */
export function NodeCard({ plan, frame }: { plan: Plan; frame: Frame }) {
  const [stepMps, setStepMps] = useState(10);
  const nodes = plan.forecast?.course.nodes ?? [];
  const node = nodes.find(({ figures }) => figures.key === plan.selectedKey) ?? nodes[0];
  if (!node) return null;
  const { key, time_s } = node.figures;
  const edit: Edit = (change) => plan.editNode(key, change);
  const totalMps = nodes.reduce((sum, { delta_v_mps }) => sum + delta_v_mps, 0);
  const figures = {
    Δv: formatSpeed(node.delta_v_mps),
    Burn: formatBurn(node.burn_s),
    Node: formatWait(time_s - frame.time_s),
  };
  return (
    <section class="node-card card stack" aria-label="Node">
      <div class="steps row">
        <h2 class="caption">Node</h2>
        {nodes.map((other, index) => (
          <FlightButton
            key={other.figures.key}
            aria-pressed={other === node}
            onClick={() => Object.assign(plan, { selectedKey: other.figures.key })}
          >
            {index + 1}
          </FlightButton>
        ))}
        <FlightButton class="quiet danger" onClick={() => plan.course.removeNode(key)}>
          Delete
        </FlightButton>
      </div>
      {NODE_AXES.map((axis) => (
        <Figure
          key={`${key} ${axis.figure}`}
          axis={axis}
          mps={node.figures[axis.figure]}
          stepMps={stepMps}
          edit={edit}
        />
      ))}
      <div class="steps row">
        <span class="note">Step, m/s</span>
        {STEPS_MPS.map((step) => (
          <FlightButton key={step} aria-pressed={step === stepMps} onClick={() => setStepMps(step)}>
            {step}
          </FlightButton>
        ))}
      </div>
      <Readouts figures={figures} />
      <TimeSteps node={node} nowS={frame.time_s} edit={edit} />
      {totalMps > frame.ship.delta_v_mps && (
        <p class="note danger">You have only {formatSpeed(frame.ship.delta_v_mps)}.</p>
      )}
      {!node.placed && plan.shownS === null && (
        <p class="note danger">The path ends before this node.</p>
      )}
    </section>
  );
}
