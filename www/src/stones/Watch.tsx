import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import type { FillStep } from "../core";
import { Screen } from "../player/Screen";
import { stepWithin } from "../player/timeline";
import { arcsOf, arcsOfLook } from "./arcs";
import { fillCaption, reasonCaption } from "./captions";
import { DpTable } from "./DpTable";
import type { Solved } from "./game";
import { Legend } from "./Legend";
import { Minimap } from "./Minimap";
import { Pile } from "./Pile";
import { StoneCode } from "./StoneCode";

/** The table fills, one comparison at a time. */
export function Watch({ solved, heading }: { solved: Solved; heading?: ComponentChildren }): JSX.Element {
  const { game, lastCell, lastStep } = solved;
  const step = stepWithin(lastStep);
  const frame = game.step(step);
  const current = frame.kind === "start" ? undefined : frame.kind === "look" ? frame.cell : frame.reason.cell;
  const filled = (current ?? 0) + Number(frame.kind === "decide" || frame.kind === "finish");

  // Pointing at a cell lasts only until the next step, so a resting pointer never hides the story.
  const [pointed, point] = useState<{ cell: number | undefined; step: number }>();
  const inspected =
    pointed?.step === step && pointed.cell !== undefined && pointed.cell < filled
      ? game.reason(pointed.cell)
      : undefined;
  const reason = inspected ?? ("reason" in frame ? frame.reason : undefined);
  const arcs = reason ? arcsOf(reason) : frame.kind === "look" ? arcsOfLook(frame) : undefined;

  return (
    <Screen
      class="with-side"
      caption={inspected ? reasonCaption(inspected) : fillCaption(frame, solved)}
      last={lastStep}
      dwellMs={frame.kind === "look" ? 1300 : 1900}
    >
      <div class="card">
        {heading ?? (
          <Pile
            stones={arcs?.from ?? lastCell}
            taken={arcs?.looks.find((look) => look.state === "active")?.take ?? 0}
          />
        )}
        <DpTable
          cells={lastCell + 1}
          filled={filled}
          values={(from, to) => game.cells(from, to)}
          current={current}
          arcs={arcs}
          onInspect={(cell) => point({ cell, step })}
        />
        <Minimap solved={solved} filled={filled} />
        <Legend />
      </div>
      <StoneCode method="table" running={runningLine(frame)} values={variables(frame)} />
    </Screen>
  );
}

function runningLine(frame: FillStep): string {
  return frame.kind === "look" && frame.look.outcome === "lose" ? "hit" : frame.kind;
}

function variables(frame: FillStep): string {
  if (frame.kind === "look")
    return `n = ${frame.cell}   m = ${frame.look.take}   n − m = ${frame.look.leaves}`;
  return frame.kind === "decide" ? `n = ${frame.reason.cell}   win = ${frame.reason.outcome === "win"}` : "";
}
