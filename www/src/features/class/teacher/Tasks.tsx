import type { JSX } from "preact";
import { GAMES, summaryOf } from "../../../games";
import { stoneWords } from "../../../games/stones/words/stones";
import type { Input, TaskEdit, TaskForm, TaskOffer, TaskView } from "../../../platform/core";
import { resultOf } from "../../../platform/store";
import { Button } from "../../../ui/Button";
import { Checkbox } from "../../../ui/Checkbox";
import { Choice, Select } from "../../../ui/Choice";
import { Field } from "../../../ui/Field";
import { Icon } from "../../../ui/Icon";
import { Pending } from "../../../ui/Pending";
import { useStore } from "../../../ui/useStore";
import { problemOptions, statementOf } from "../../../words/problems";
import { editorWords } from "../words/editor";
import { kindWords } from "../words/tasks";
import { inputOf, Outline, type PageProps, useTeacher, WritingLanguage, WrittenField } from "./editing";
import { keyText } from "./keys";

export function Tasks({ page: { kinds, feedback, open, offers }, teacher }: PageProps<"tasks">): JSX.Element {
  const [say, store, act] = [editorWords(), useStore(), useTeacher()];
  return (
    <div class="editing">
      <Outline
        label={say.pages.tasks}
        items={kinds.map((kind) => kindWords()[kind])}
        open={open?.index}
        onOpen={(showTask) => act({ showTask })}
        onEdit={(list) => open && store.send({ input: inputOf({ task: [open.task.id, { list }] }) })}
      >
        {open ? (
          <>
            <Choice
              label={say.feedback}
              value={feedback}
              options={say.feedbacks}
              onChange={(chosen) => store.send({ input: inputOf({ feedback: chosen }) })}
            />
            <Button onClick={() => act("tryAsStudent")}>
              <Icon name="play" /> {say.tryIt}
            </Button>
          </>
        ) : (
          <p>{say.noTasks}</p>
        )}
      </Outline>
      <div class="stack">
        {teacher.handInCount > 0 && <p class="warning">{say.outAlready}</p>}
        {open && <Form key={open.task.id} form={open} offers={offers} />}
        <section class="card offers" aria-label={say.addTask}>
          <h2>{say.addTask}</h2>
          {offers.map(({ game, kinds: offered }) => (
            <fieldset key={game.kind} aria-label={GAMES[game.kind].words().title}>
              <p class="hint">
                <b>{GAMES[game.kind].words().title}</b> · {summaryOf(game)}
              </p>
              <div class="row">
                {offered.map((kind) => (
                  <Button
                    key={kind}
                    onClick={() => {
                      act({ addTask: [kind, game.kind] });
                      scrollTo(0, 0);
                    }}
                  >
                    <Icon name="plus" /> {kindWords()[kind]}
                  </Button>
                ))}
              </div>
            </fieldset>
          ))}
        </section>
      </div>
    </div>
  );
}

interface PartProps {
  form: TaskForm;
  input: (edit: TaskEdit) => Input;
  edit: (edit: TaskEdit) => void;
}

function Form({ form, offers }: { form: TaskForm; offers: TaskOffer[] }): JSX.Element {
  const [say, store, act] = [editorWords(), useStore(), useTeacher()];
  const { index, task, game, problem, spread, samples } = form;
  const input = (edit: TaskEdit): Input => inputOf({ task: [task.id, edit] });
  const parts = { form, input, edit: (edit: TaskEdit) => store.send({ input: input(edit) }) };
  const own = offers.find((offer) => offer.game.kind === game?.kind)?.game;
  const statement = resultOf(samples)?.[0]?.statement;
  const counted = task.vary && resultOf(spread);
  return (
    <section class="card form">
      <div class="row spread">
        <h2>
          {index + 1}. {kindWords()[task.kind]}
        </h2>
        <Field label={say.points} stepper value={String(task.points)} input={(points) => input({ points })} />
      </div>
      <div class="row form-options">
        <GameFields {...parts} />
        {!problem && own && JSON.stringify(own) !== JSON.stringify(game) && (
          <Button class="quiet" onClick={() => act({ takeGame: own.kind })}>
            {say.takeGame(summaryOf(own))}
          </Button>
        )}
      </div>
      {statement && <p>{statementOf(statement).task}</p>}
      {form.canVary || task.vary ? <Variation {...parts} /> : <p class="hint">{say.cannotVary}</p>}
      <Pending task={spread} />
      {counted && (
        <p class="hint">
          {say.spread(counted.variants, counted.answers)}{" "}
          <Button class="quiet" onClick={() => parts.edit("dealAgain")}>
            {say.reseed}
          </Button>
        </p>
      )}
      {!problem && <Samples samples={resultOf(samples) ?? []} isVaried={task.vary !== undefined} />}
      <WrittenField
        label={say.note}
        rows={1}
        text={task.note}
        edit={(note) => ({ task: [task.id, { note }] })}
      />
      <WritingLanguage />
    </section>
  );
}

function GameFields({ form: { task, game, problem, problems }, input, edit }: PartProps): JSX.Element | null {
  const say = editorWords();
  if (problem)
    return (
      <Select
        label={say.problem}
        value={problem}
        options={problemOptions(problems)}
        onChange={(name) => edit({ problem: name })}
      />
    );
  if (!game) return null;
  const hasStart = task.kind !== "period" && !task.vary?.start;
  if (game.kind !== "stones")
    return (
      <>
        <b>{summaryOf(game)}</b>
        {game.kind === "game" && hasStart && (
          <Field label={say.start} value={game.value.start.join(" | ")} input={(start) => input({ start })} />
        )}
      </>
    );
  const { pile, moves, misere } = game.value.draft;
  return (
    <>
      {hasStart && (
        <Field label={stoneWords().stones} stepper value={pile} input={(start) => input({ start })} />
      )}
      <Field label={stoneWords().moves} value={moves} input={(typed) => input({ moves: typed })} />
      <Checkbox label={say.misere} checked={misere} onChange={(isOn) => edit({ misere: isOn })} />
    </>
  );
}

function Variation({ form: { task, game, canVaryMoves }, input, edit }: PartProps): JSX.Element {
  const [say, { vary }] = [editorWords(), task];
  return (
    <div class="row form-options">
      <Checkbox label={say.vary} checked={vary !== undefined} onChange={(isOn) => edit({ vary: isOn })} />
      {vary?.start && (
        <span class="row">
          {game?.kind === "stones" ? say.piles : say.numbers}
          <Field
            label={say.least}
            stepper
            value={String(vary.start[0])}
            input={(least) => input({ least })}
          />
          <Field label={say.most} stepper value={String(vary.start[1])} input={(most) => input({ most })} />
        </span>
      )}
      {vary?.start && canVaryMoves && (
        <Checkbox
          label={say.varyMoves}
          checked={vary.largest_move !== undefined}
          onChange={(varyMoves) => edit({ varyMoves })}
        />
      )}
      {vary?.largest_move !== undefined && (
        <Field
          label={say.largestMove}
          stepper
          value={String(vary.largest_move)}
          input={(largestMove) => input({ largestMove })}
        />
      )}
      {vary && game?.kind === "tournament" && (
        <>
          <span class="hint">{say.varySequences}</span>
          <Checkbox
            label={say.varyMatchups}
            checked={vary.matchups === true}
            onChange={(varyMatchups) => edit({ varyMatchups })}
          />
        </>
      )}
    </div>
  );
}

function Samples({ samples, isVaried }: { samples: TaskView[]; isVaried: boolean }): JSX.Element {
  const say = editorWords();
  return (
    <dl class="samples">
      {samples.map((sample, index) => (
        <div key={index}>
          <dt>{isVaried ? say.sample(index + 1) : say.answer}</dt>
          <dd>
            {isVaried && sample.game.kind !== "tournament" && <b>{summaryOf(sample.game)}</b>}
            {keyText(sample)}
          </dd>
        </div>
      ))}
    </dl>
  );
}
