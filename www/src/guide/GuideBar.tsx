import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Toned } from "../player/Caption";
import { language } from "../state/preferences";
import { Button } from "../ui/Button";
import { IconButton } from "../ui/Icon";
import { classWords } from "../words/classroom";
import { openScene, place, tell, told, turnScene } from "./progress";

/** The scene's question and then its answer, above the real views. */
export function GuideBar(): JSX.Element | null {
  const say = classWords();
  const next = useRef<HTMLDivElement>(null);
  const hasChosen = told.value?.choice !== undefined;
  // The choice that had the focus is gone.
  useLayoutEffect(() => void (hasChosen && next.current?.querySelector("button")?.focus()), [hasChosen]);
  if (!place.value) return null;
  const { guide, index, scene } = place.value;
  const tongue = language.value;
  const choice = told.value?.choice;
  const mark = choice === scene.right ? say.right : say.answerIs(scene.choices[scene.right]?.[tongue] ?? "");
  const isLast = index === guide.scenes.length - 1;
  return (
    <section class="card guide" aria-label={guide.title[tongue]}>
      <div class="guide-head">
        <IconButton icon="back" label={say.previousScene} idle={index === 0} onClick={() => turnScene(-1)} />
        <h2>
          {index + 1}/{guide.scenes.length} {scene.title[tongue]}
        </h2>
        <IconButton icon="next" label={say.skipScene} idle={isLast} onClick={() => turnScene(1)} />
        <IconButton icon="close" label={say.leave} onClick={openScene} />
      </div>
      <p aria-live="polite">
        {told.value && (
          <b class={`guide-mark ${choice === scene.right ? "win" : choice === undefined ? "" : "lose"}`}>
            {mark}{" "}
          </b>
        )}
        <Toned text={(told.value ? scene.tell : scene.ask)[tongue]} />
      </p>
      <div class="row guide-choices" ref={next}>
        {told.value ? (
          <Button key="next" class="primary" onClick={() => turnScene(1)}>
            {isLast ? say.finish : say.nextScene}
          </Button>
        ) : (
          scene.choices.map((text, number) => (
            <Button key={number} onClick={() => tell(number)}>
              {text[tongue]}
            </Button>
          ))
        )}
      </div>
    </section>
  );
}
