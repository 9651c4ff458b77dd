// A store's tournament, with what its views share.

import { computed, type ReadonlySignal, signal } from "@preact/signals";
import type { Edit, Gesture, Input, Label, Player } from "../../platform/core";
import { Game } from "../../platform/game";
import type { Store } from "../../platform/store";
import { useStore } from "../../ui/useStore";

/** In the fixed order, which is that of the core's arrays. */
export const PLAYERS = ["jiwoo", "kyunghee", "minho"] as const satisfies Player[];
export type Opponent = Exclude<Player, "jiwoo">;
export type Tool = "number" | "flip" | "tie";
export type Pair = [Gesture, Gesture];

/** A gesture on paper, where pictures print badly and a number would be taken for a round's or a cell's. */
export const letterOf = (gesture: Gesture): string => String.fromCharCode(65 + gesture);

/** What stands out in a view of the matchups. */
export interface Highlights {
  /** The cell that decides the round on stage. */
  lit?: Pair;
  /** The pairs whose flip changes the answer. */
  isFlip?: (first: Gesture, second: Gesture) => boolean;
  /** The cells that a reason rests on. */
  isEvidence?: (row: Gesture, column: Gesture) => boolean;
}

/** By way of text, so that an edit that keeps the value doesn't redraw everything that shows it. */
function computedByValue<Value>(compute: () => Value): ReadonlySignal<Value> {
  const text = computed(() => JSON.stringify(compute()));
  return computed(() => JSON.parse(text.value));
}

export class Tournament extends Game<"tournament"> {
  readonly labels = computedByValue((): Label[] => this.view.value.labels);
  readonly sequences = computedByValue((): Record<Opponent, Gesture[]> => {
    const { kyunghee, minho } = this.view.value;
    return { kyunghee: kyunghee.gestures, minho: minho.gestures };
  });
  readonly hasCaptions = computed(() => this.labels.value.some(({ caption }) => caption));
  /** A practice task is not the student's to change. */
  readonly isLocked = computed(() => this.store.frame.value.view === "practice");

  /** The round in the log that the user is pointing at, counted from 0. */
  readonly pointedRound = signal<number | undefined>(undefined);
  /** The matchup that the user is pointing at, in the matrix or the graph. */
  readonly pointedPair = signal<Pair | undefined>(undefined);
  /** The matchups that are pointed at from outside the matrix. Inside, the styles follow the pointer. */
  readonly markedPairs = signal<Pair[] | undefined>(undefined);
  /** The cell of the chart whose number is being typed. */
  readonly editedPair = signal<Pair | undefined>(undefined);
  /** The gestures among which the user last pressed a matchup. Other gestures make another table. */
  private readonly pressedAmong = signal<Label[] | undefined>(undefined);
  /** A large matrix then stays where the user is working, instead of going after each new finding. */
  readonly keepsPlace = computed(() => this.pressedAmong.value === this.labels.value);
  private readonly chosenTool = signal<Tool>("number");
  /** What a click on a matchup does. */
  readonly tool = computed(
    (): Tool =>
      this.chosenTool.value === "number" && !this.view.value.chart ? "flip" : this.chosenTool.value,
  );

  /** Points at matchups from outside the matrix, or at none. */
  mark(pairs?: Pair[]): void {
    this.pointedPair.value = pairs?.[0];
    this.markedPairs.value = pairs;
  }

  /** Shows why a gesture has its share of the mix, or goes back to the leading finding. */
  chooseGesture(gesture: Gesture | undefined): void {
    this.pressedAmong.value = undefined;
    this.act({ experiment: { choose: gesture } });
  }

  chooseTool(tool: Tool): void {
    this.chosenTool.value = tool;
  }

  shuffle(): void {
    this.change({ shuffle: Math.floor(Math.random() * 2 ** 32) });
  }

  nameOf(gesture: Gesture): string {
    return this.labels.value[gesture]?.name ?? "";
  }

  /** The name, without what its face already says. */
  captionOf(gesture: Gesture): string {
    return this.labels.value[gesture]?.caption ?? "";
  }

  /** For a column of names, where a name that is its own face would otherwise leave a gap. */
  listedNameOf(gesture: Gesture): string {
    return this.captionOf(gesture) || (this.hasCaptions.value ? this.nameOf(gesture) : "");
  }

  changeInput(edit: Edit, repair: boolean): Input {
    return this.editInput({ change: { edit, repair } });
  }

  /** For an edit that has no field to show a refusal beside. */
  change(edit: Edit, repair = false): void {
    this.store.send({ input: this.changeInput(edit, repair) }, () => this.change(edit, true));
  }

  /** `otherTool`: Shift was held. A pair that is offered as a flip does flip, whichever tool is on. */
  changePair(pair: Pair, otherTool: boolean, isOffered = false): void {
    this.pressedAmong.value = this.labels.value;
    const tool = isOffered ? "flip" : this.tool.value;
    if (tool === "number" && !otherTool && !this.isLocked.value) this.editedPair.value = pair;
    else this.change((tool === "tie") !== otherTool ? { tie: pair } : { flip: pair });
  }
}

export const tournamentOf = (store: Store): Tournament => new Tournament(store, "tournament");

export function useTournament(): Tournament {
  return useStore().part(tournamentOf);
}
