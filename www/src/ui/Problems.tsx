import type { JSX } from "preact";
import type { Failure } from "../core/attempt";
import { explain, faultWords, repairsFor } from "../words/faults";
import { shellWords } from "../words/shell";
import { IconButton } from "./Icon";

/** More than these are counted instead of listed. */
const MOST_LISTED = 200;

interface Props {
  failure: Failure;
  id?: string;
  /** Tries again with the evident repairs. Offered only where every fault has one. */
  repair?: () => void;
  dismiss?: () => void;
}

/** Says what is wrong with an input. */
export function Problems({ failure, id, repair, dismiss }: Props): JSX.Element {
  const say = faultWords();
  const sentences = explain(failure);
  const repairs = repairsFor(failure);
  return (
    <div class="problems" role="alert" id={id} data-testid="error">
      <div class="problems-list">
        {sentences.slice(0, MOST_LISTED).map((sentence, index) => (
          <p key={index}>{sentence}</p>
        ))}
        {sentences.length > MOST_LISTED && <p>{say.andMore(sentences.length - MOST_LISTED)}</p>}
        {repair && repairs && (
          <button type="button" onClick={repair}>
            {repairs}
          </button>
        )}
      </div>
      {dismiss && <IconButton icon="close" label={shellWords().close} onClick={dismiss} />}
    </div>
  );
}
