import type { JSX } from "preact";
import type { BalanceFrame, Gesture, Mix } from "../../platform/core";
import { classes } from "../../ui/helpers";
import { GestureMark } from "./GestureMark";
import { type Tournament, useTournament } from "./game";
import { percent } from "./numbers";
import { balanceWords } from "./words/balance";

const SHORT_FRACTION = 7;

/** Otherwise the bars have percentages, and a gesture's fraction is given when it is chosen. */
export function hasFractions(game: Tournament, { fractions }: Mix): boolean {
  return !game.view.value.chart && Boolean(fractions?.every(({ length }) => length <= SHORT_FRACTION));
}

interface Props {
  frame: BalanceFrame;
  order: Gesture[];
  /** Upright bars with only a face under each, for a phone's stage. */
  isBrief?: boolean;
}

/** Each gesture's record, and its share of the best mix. Pressing one shows why. */
export function MixBars({
  frame: { records, dominators, mix, chosen, finding },
  order,
  isBrief,
}: Props): JSX.Element {
  const named = "gesture" in finding ? finding.gesture : undefined;
  const isExact = hasFractions(useTournament(), mix);
  const most = Math.max(...mix.shares);
  return (
    <ul class={classes("mix", isBrief && "brief")} aria-label={balanceWords().mix}>
      {order.map((gesture) => {
        const [record = [], share = 0, fraction] = [
          records[gesture],
          mix.shares[gesture],
          mix.fractions?.[gesture],
        ];
        return (
          <MixBar
            key={gesture}
            gesture={gesture}
            record={record.join("–")}
            share={share}
            length={share / most}
            fraction={isExact ? fraction : undefined}
            dominator={dominators[gesture] ?? undefined}
            isNamed={gesture === named}
            isChosen={gesture === chosen}
          />
        );
      })}
    </ul>
  );
}

/** All plain values, so that a bar that hasn't changed isn't drawn again. */
interface BarProps {
  gesture: Gesture;
  record: string;
  share: number;
  length: number;
  fraction: string | undefined;
  dominator: Gesture | undefined;
  isNamed: boolean;
  isChosen: boolean;
}

function MixBar({
  gesture,
  record,
  share,
  length,
  fraction,
  dominator,
  isNamed,
  isChosen,
}: BarProps): JSX.Element {
  const [say, game] = [balanceWords(), useTournament()];
  const [wins = 0, ties = 0, losses = 0] = record.split("–").map(Number);
  const why = dominator === undefined ? share === 0 && say.neverUsed : say.worseThan(game.nameOf(dominator));
  const label = [game.nameOf(gesture), say.recordOf(wins, ties, losses), fraction ?? percent(share), why];
  return (
    <li class={isNamed ? "lit" : undefined}>
      <button
        type="button"
        aria-label={label.filter(Boolean).join(", ")}
        aria-pressed={isChosen}
        data-testid={`mix-${gesture + 1}`}
        data-value={share}
        onClick={() => game.chooseGesture(isChosen ? undefined : gesture)}
      >
        <GestureMark gesture={gesture} />
        <span class="mix-name">{game.listedNameOf(gesture)}</span>
        <span class="mix-record">{record}</span>
        <span class="mix-track" style={{ "--length": length }}>
          <i />
          {why && <small>{why}</small>}
        </span>
        <b>{fraction ?? percent(share)}</b>
      </button>
    </li>
  );
}
