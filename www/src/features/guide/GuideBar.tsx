import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "../../ui/Button";
import { classes } from "../../ui/helpers";
import { Icon, IconButton } from "../../ui/Icon";
import { Toned } from "../../ui/player/Caption";
import { useStore } from "../../ui/useStore";
import { classWords } from "../../words/classroom";

/** The scene's question and then its answer, above the real views. */
export function GuideBar(): JSX.Element | null {
  const [say, store] = [classWords(), useStore()];
  const { scene, route } = store.frame.value;
  const next = useRef<HTMLDivElement>(null);
  const hasChosen = scene?.answer?.isRight !== undefined;
  // The choice that had the focus is gone.
  useLayoutEffect(() => void (hasChosen && next.current?.querySelector("button")?.focus()), [hasChosen]);
  if (!scene) return null;

  const { id, number, of, answer } = scene;
  const turn = (forward: boolean) => (): void => store.send({ lesson: { turn: { scene: id, forward } } });
  const leave = (): void => store.send({ lesson: "leave" });
  const ending = scene.leadsToTasks ? say.toTasks : say.finish;
  return (
    <section class="card guide" aria-label={scene.lesson || say.lessons}>
      <div class="guide-head">
        <IconButton icon="back" label={say.previousScene} disabled={number === 1} onClick={turn(false)} />
        <h2>
          {number}/{of} {scene.title}
        </h2>
        <IconButton icon="next" label={say.skipScene} disabled={number === of} onClick={turn(true)} />
        {route.opener ? (
          <Button class="guide-exit" onClick={leave}>
            <Icon name="close" /> {say.goBack}
          </Button>
        ) : (
          <IconButton icon="close" label={say.leave} onClick={leave} />
        )}
        {scene.isPreview && (
          <Button class="guide-exit" onClick={() => store.send({ teacher: "keepView" })}>
            {scene.keepsReveal ? say.keepReveal : say.keepView}
          </Button>
        )}
      </div>
      <p aria-live="polite">
        {answer?.rightChoice !== undefined && (
          <b class={classes("guide-mark", hasChosen && (answer.isRight ? "win" : "lose"))}>
            {answer.isRight ? say.right : say.answerIs(answer.rightChoice)}{" "}
          </b>
        )}
        <Toned text={scene.text} />
      </p>
      <div class="row guide-choices" ref={next}>
        {answer ? (
          <Button key="next" class="primary" onClick={number === of && route.opener ? leave : turn(true)}>
            {number === of ? ending : say.nextScene}
          </Button>
        ) : !scene.choices.some((text) => text.trim()) ? (
          <Button onClick={() => store.send({ lesson: { goOn: id } })}>{say.goOn}</Button>
        ) : (
          scene.choices.map(
            (text, choice) =>
              text.trim() && (
                <Button
                  key={choice}
                  onClick={() => store.send({ lesson: { choose: { scene: id, choice } } })}
                >
                  {text}
                </Button>
              ),
          )
        )}
      </div>
    </section>
  );
}
