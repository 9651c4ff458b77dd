import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type { BalanceFrame, Gesture, Mix } from "../../platform/core";
import { classes } from "../../ui/helpers";
import { GestureMark } from "./GestureMark";
import { type Tournament, useTournament } from "./game";
import { MoreBars } from "./MoreBars";
import { percent, points, rounded } from "./numbers";
import type { Baseline } from "./useBaseline";
import { balanceWords } from "./words/balance";

const SHORT_FRACTION = 7;
const FIT_A_PHONE = 8;

/** Otherwise the bars have percentages, and a gesture's fraction is given when it is chosen. */
export function hasFractions(game: Tournament, { fractions }: Mix): boolean {
  return !game.view.value.chart && Boolean(fractions?.every(({ length }) => length <= SHORT_FRACTION));
}

interface Props {
  frame: BalanceFrame;
  baseline: Baseline;
  /** Upright bars with only a face under each, for a phone's stage. */
  isBrief?: boolean;
}

/** Each gesture's record, and its share of the best mix. Pressing one shows why. */
export function MixBars({ frame, baseline, isBrief = false }: Props): JSX.Element {
  const { records, averages, dominators, mix, chosen, finding } = frame;
  const say = balanceWords();
  const list = useRef<HTMLUListElement>(null);
  const named = "gesture" in finding ? finding.gesture : undefined;
  const isExact = hasFractions(useTournament(), mix);
  const most = Math.max(...mix.shares);
  // A share that has grown must not be left out of view.
  const order = isBrief && records.length > FIT_A_PHONE ? frame.ranking : baseline.ranking;
  const bar = (gesture: Gesture): JSX.Element => {
    const [share = 0, fraction, average] = [
      mix.shares[gesture],
      mix.fractions?.[gesture],
      averages?.[gesture],
    ];
    return (
      <MixBar
        key={gesture}
        gesture={gesture}
        record={records[gesture]?.join("–") ?? ""}
        average={average === undefined ? "" : rounded(average)}
        share={share}
        length={share / most}
        text={isExact && fraction?.includes("/") ? fraction : percent(share)}
        change={points(share - (baseline.shares[gesture] ?? share))}
        dominator={dominators[gesture] ?? undefined}
        isNamed={gesture === named}
        isChosen={gesture === chosen}
      />
    );
  };
  return (
    <div class={classes("mix-box", isBrief && "brief")}>
      {isBrief && <small aria-hidden="true">{say.briefMix}</small>}
      <ul
        ref={list}
        class={classes("mix", isBrief && "brief", averages && "with-averages")}
        aria-label={say.mix}
      >
        {order.map(bar)}
      </ul>
      <MoreBars list={list} count={records.length} isAcross={isBrief} />
    </div>
  );
}

/** All plain values, so that a bar that hasn't changed isn't drawn again. */
interface BarProps {
  gesture: Gesture;
  record: string;
  average: string;
  share: number;
  length: number;
  /** The share in words, and how it has moved. */
  text: string;
  change: string;
  dominator: Gesture | undefined;
  isNamed: boolean;
  isChosen: boolean;
}

function MixBar(props: BarProps): JSX.Element {
  const { gesture, record, average, share, length, text, change, dominator, isNamed, isChosen } = props;
  const [say, game] = [balanceWords(), useTournament()];
  const [wins = 0, ties = 0, losses = 0] = record.split("–").map(Number);
  const why = dominator === undefined ? share === 0 && say.neverUsed : say.worseThan(game.nameOf(dominator));
  const facts = [
    say.recordOf(wins, ties, losses),
    average && say.average(average),
    text,
    change && say.change(change),
    why,
  ];
  return (
    <li class={isNamed ? "lit" : undefined}>
      <button
        type="button"
        aria-label={[game.nameOf(gesture), ...facts].filter(Boolean).join(", ")}
        aria-pressed={isChosen}
        data-testid={`mix-${gesture + 1}`}
        data-value={share}
        onClick={() => game.chooseGesture(isChosen ? undefined : gesture)}
      >
        <GestureMark gesture={gesture} />
        <span class="mix-name">{game.listedNameOf(gesture)}</span>
        <span class="mix-record">
          {record}
          {average && <span>{average}</span>}
        </span>
        <span class="mix-track" style={{ "--length": length }}>
          <i />
          {why && !change && <small>{why}</small>}
          {change && <em title={say.change(change)}>{change}</em>}
        </span>
        <b>{text}</b>
      </button>
    </li>
  );
}
