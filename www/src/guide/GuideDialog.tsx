import type { JSX } from "preact";
import { language } from "../state/preferences";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { classWords } from "../words/classroom";
import { bookmark, openScene, placeOf } from "./progress";
import { GUIDES } from "./scenes";

export function GuideDialog({ onClose }: { onClose: () => void }): JSX.Element {
  const say = classWords();
  const tongue = language.value;
  const resumed = placeOf(bookmark.value)?.scene;
  const open = (id: string | undefined) => (): void => {
    onClose();
    openScene(id);
  };
  return (
    <Dialog title={say.guides} class="broad" onClose={onClose}>
      {resumed && (
        <Button class="primary" onClick={open(resumed.id)}>
          {say.resume(resumed.title[tongue])}
        </Button>
      )}
      <div class="guides">
        {GUIDES.map(({ title, scenes }) => (
          <section key={title.en}>
            <Button class={resumed ? undefined : "primary"} onClick={open(scenes[0]?.id)}>
              {say.start(title[tongue])}
            </Button>
            <ol>
              {scenes.map((scene) => (
                <li key={scene.id}>
                  <Button onClick={open(scene.id)}>{scene.title[tongue]}</Button>
                </li>
              ))}
            </ol>
          </section>
        ))}
      </div>
    </Dialog>
  );
}
