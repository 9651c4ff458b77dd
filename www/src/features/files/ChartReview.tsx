import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Corrections, Import, ImportSource, Meaning } from "../../platform/core";
import { Button } from "../../ui/Button";
import { Choice, Select } from "../../ui/Choice";
import { Dialog } from "../../ui/Dialog";
import { ErrorList } from "../../ui/ErrorList";
import { useStore } from "../../ui/useStore";
import { readingSentence } from "../../words/chart";
import { explain } from "../../words/errors";
import { fileWords } from "../../words/files";
import { ChartGrid } from "./ChartGrid";
import { importsOf, type Review, review } from "./importing";
import { reviewWords } from "./reviewWords";

const NONE: Corrections = {
  meanings: [],
  lines: [],
  columnsWin: undefined,
  areNumbers: undefined,
  isAccepted: false,
};

interface Props {
  wanted: Import;
  onClose: () => void;
  onBack: (source: ImportSource) => void;
}

/** Shows how a chart is read, for the user to correct or accept. */
export function ChartReview({ wanted: { source, corrections: first }, onClose, onBack }: Props): JSX.Element {
  const [say, store] = [reviewWords(), useStore()];
  const [corrections, setCorrections] = useState(first ?? NONE);
  // The last one stays on show while a worker reads the next.
  const [shown, setShown] = useState<Review & { of: Corrections }>();
  const reading = useRef(Promise.resolve());
  useEffect(() => {
    let isLatest = true;
    // One at a time: the core keeps few results, and an older reading would push out the latest's.
    reading.current = reading.current.then(async () => {
      const found = isLatest && (await review(store, source, corrections));
      if (found && isLatest) setShown({ ...found, of: corrections });
    });
    return () => {
      isLatest = false;
    };
  }, [source, corrections]);

  const correct = (change: Partial<Corrections>): void => setCorrections({ ...corrections, ...change });
  const open = (repair: boolean): void => {
    const accepted = { source, repair, corrections: { ...corrections, isAccepted: true } };
    const imports = store.part(importsOf);
    [imports.last, imports.typed.value] = [accepted, ""];
    onClose();
    store.send({ import: accepted });
  };
  const { picture, doubts, error, canRepair } = shown ?? {};
  return (
    <Dialog title={say.title} onClose={onClose} class="chart-review">
      {!shown && <progress class="pending working" aria-label={fileWords().reading} />}
      {picture && (
        <>
          <p class="reading" data-testid="reading" aria-live="polite">
            {readingSentence(picture.reading)}
          </p>
          {!picture.reading.isList && picture.reading.symbols.length > 0 && (
            <div class="row corrections">
              {picture.reading.symbols.map(({ symbol, meaning }) => (
                <div key={symbol} class="symbol">
                  <b aria-hidden="true">{symbol || say.empty}</b>
                  <Select<Meaning>
                    label={say.meaningOf(symbol || say.empty)}
                    hideLabel
                    value={meaning}
                    none={say.unknown}
                    options={picture.reading.areNumbers ? say.amongNumbers : say.signs}
                    onChange={(chosen) => correct({ meanings: [...corrections.meanings, [symbol, chosen]] })}
                  />
                </div>
              ))}
            </div>
          )}
          <ChartGrid
            picture={picture}
            faulty={
              error?.kind === "badInput"
                ? error.errors.flatMap(({ place }) => (place && "line" in place ? [place.line] : []))
                : []
            }
            onLine={(...line) => correct({ lines: [...corrections.lines, line] })}
          />
          <p class="hint">
            {picture.more > 0 && say.more(picture.more)} {say.gridHint}
          </p>
          {!picture.reading.isList && (
            <div class="row corrections">
              <Choice
                label={say.winners}
                value={picture.reading.columnsWin ? "columns" : "rows"}
                options={say.sides}
                onChange={(side) => correct({ columnsWin: side === "columns" })}
              />
              {picture.hasNumbers && (
                <Choice
                  label={say.cells}
                  value={picture.reading.areNumbers ? "numbers" : "signs"}
                  options={say.kinds}
                  onChange={(kind) => correct({ areNumbers: kind === "numbers", meanings: [] })}
                />
              )}
            </div>
          )}
        </>
      )}
      <div class="review-end">
        {doubts && (
          <div class="doubts" role="status">
            {explain(doubts).map((sentence) => (
              <p key={sentence}>{sentence}</p>
            ))}
          </div>
        )}
        {error && <ErrorList error={error} repair={canRepair ? () => open(true) : undefined} />}
        <div class="row spread">
          <Button
            class="primary"
            disabled={shown?.of !== corrections || Boolean(error)}
            onClick={() => open(false)}
          >
            {say.open}
          </Button>
          <Button onClick={() => onBack(source)}>{say.back}</Button>
        </div>
      </div>
    </Dialog>
  );
}
