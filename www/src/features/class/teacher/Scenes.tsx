import type { JSX } from "preact";
import { GAMES, summaryOf } from "../../../games";
import type { LessonEdit, NamedView, SceneEdit, SceneForm } from "../../../platform/core";
import { followView } from "../../../platform/presenting";
import { resultOf } from "../../../platform/store";
import { Button } from "../../../ui/Button";
import { Checkbox } from "../../../ui/Checkbox";
import { Field } from "../../../ui/Field";
import { Icon, IconButton } from "../../../ui/Icon";
import { useStore } from "../../../ui/useStore";
import { choosingOf } from "../ChoosingBar";
import { editorWords } from "../words/editor";
import { inputOf, Outline, type PageOf, useTeacher, WritingLanguage, WrittenField } from "./editing";

function nameOf({ game, mode }: NamedView): string {
  if (!game) return "";
  const { title, modes } = GAMES[game.kind].words();
  return `${title} · ${(modes as Record<string, string>)[mode]} · ${summaryOf(game)}`;
}

export function Scenes({ page: { titles, open, onShow } }: { page: PageOf<"scenes"> }): JSX.Element {
  const [say, store, act] = [editorWords(), useStore(), useTeacher()];
  const chooseView = (): void => {
    store.send({ openGame: store.frame.peek().route.game });
    store.part(choosingOf).value = true;
  };
  const present = (): void => {
    act("present");
    followView(store);
  };
  return (
    <div class="editing">
      <Outline
        label={say.pages.scenes}
        items={titles.map((title) => title || say.untitled)}
        open={open?.index}
        onOpen={(showScene) => act({ showScene })}
        onEdit={(list) => open && store.send({ input: inputOf({ scene: [open.scene.id ?? "", { list }] }) })}
      >
        {!open && <p>{say.noScenes}</p>}
        <Button class={open ? undefined : "primary"} onClick={() => act("addView")}>
          <Icon name="plus" /> {say.addOnShow}
        </Button>
        <p class="hint">{nameOf(onShow)}</p>
        <Button onClick={chooseView}>{say.chooseView}</Button>
        {open && (
          <Button onClick={present}>
            <Icon name="present" /> {say.present}
          </Button>
        )}
      </Outline>
      {open && <Form key={open.scene.id} form={open} />}
    </div>
  );
}

function Form({ form: { scene, view, ready, solverSays } }: { form: SceneForm }): JSX.Element {
  const [say, store, act] = [editorWords(), useStore(), useTeacher()];
  const { id = "", choices = [] } = scene;
  const editOf = (edit: SceneEdit): LessonEdit => ({ scene: [id, edit] });
  const edit = (change: SceneEdit): void => store.send({ input: inputOf(editOf(change)) });
  const questions = resultOf(ready) ?? [];
  return (
    <section class="card form">
      <div class="row spread form-view">
        <p>
          <b>{nameOf(view)}</b>
          <br />
          <span class="hint">{say.changeInPreview}</span>
        </p>
        <Button class="primary" onClick={() => act("preview")}>
          <Icon name="play" /> {say.preview}
        </Button>
      </div>
      <div class="row spread">
        <div class="row">
          {questions.length > 0 && <span class="hint">{say.readyMade}</span>}
          {questions.map((asks) => (
            <Button key={asks} onClick={() => act({ askReadyMade: asks })}>
              {say.asks[asks]}
            </Button>
          ))}
        </div>
        <WritingLanguage />
      </div>
      <WrittenField label={say.sceneTitle} text={scene.title} edit={(title) => editOf({ title })} />
      <WrittenField label={say.ask} rows={2} text={scene.ask} edit={(ask) => editOf({ ask })} />
      <div class="form-choices">
        {choices.map((choice, index) => (
          <div key={`${index} of ${choices.length}`} class="form-choice">
            <input
              type="checkbox"
              aria-label={say.isRight(index + 1)}
              title={say.isRight(index + 1)}
              checked={scene.right === index}
              onChange={({ currentTarget }) => edit({ right: currentTarget.checked ? index : undefined })}
            />
            <WrittenField
              label={say.choice(index + 1)}
              hideLabel
              text={choice}
              edit={(written) => editOf({ choice: [index, written] })}
            />
            <IconButton
              icon="close"
              label={say.removeChoice(index + 1)}
              onClick={() => edit({ removeChoice: index })}
            />
          </div>
        ))}
        <div>
          <Button onClick={() => edit("addChoice")}>
            <Icon name="plus" /> {choices.length > 0 ? say.addChoice : say.addChoices}
          </Button>
        </div>
      </div>
      {choices.length > 0 && scene.right === undefined && <p class="hint">{say.noRight}</p>}
      {solverSays && (
        <p class="warning" role="alert">
          {say.solverSays(solverSays)}
        </p>
      )}
      <WrittenField label={say.tell} rows={2} text={scene.tell} edit={(tell) => editOf({ tell })} />
      <div class="row form-options">
        <Field
          label={say.steps}
          stepper
          value={String(scene.steps)}
          input={(steps) => inputOf(editOf({ steps }))}
        />
        <Checkbox
          label={say.editors}
          checked={scene.editors === true}
          onChange={(editors) => edit({ editors })}
        />
        {scene.reveal && (
          <span class="row hint">
            {say.hasReveal}
            <Button onClick={() => edit("dropReveal")}>{say.dropReveal}</Button>
          </span>
        )}
      </div>
    </section>
  );
}
