import type { Notice } from "../platform/core";
import { bilingual } from "./bilingual";
import type { Cases } from "./cases";
import { readingSentence, suppliedSentence } from "./chart";
import { plural } from "./numbers";
import { 으로, 을를 } from "./particles";
import { jiwoo } from "./people";
import { problemTitle } from "./problems";

export const noticeWords = bilingual<Cases<Notice>>(
  {
    opened: () => "Opened. Undo takes you back to where you were.",
    lessonDeleted: () => "The lesson is deleted, with its hand-ins. Undo brings it back.",
    wordsReplaced: () => "The ready-made question has replaced the scene's words. Undo brings them back.",
    tasksChanged: ({ count }) =>
      `${plural(count, "task has", "tasks have")} changed with the name. To get that work back, change to the old name.`,
    handInRemoved: () => "The hand-in is removed. Undo brings it back.",
    alreadyOpen: () => "That is open already.",
    lessonEnded: () => "That is the end of the lesson. Now change the game, and see what happens.",
    readTournament: ({ reading: { gestures, wins, source } }) => {
      if (source === "judgeText")
        return `Read the judge's input: ${plural(gestures, "gesture")}, K = ${wins}.`;
      return `${readingSentence(source.chart)} ${suppliedSentence(source.chart, wins)}`;
    },
    inferredMoves: () =>
      "The table doesn't say what its moves were. These moves give it, but there may have been more.",
    openedProgram: ({ problem }) =>
      `Opened your program as an answer to ${problemTitle(problem)}. If that is not your problem, choose another from the list.`,
    otherLanguage: ({ language }) =>
      `That looks like ${language}, and only Python runs in this page. Run it yourself on these inputs instead.`,
    gamesAdded: ({ saved, all }) => `${saved} of ${plural(all, "game")} added to Saved games.`,
    savedGameBack: ({ name }) => `“${name}” is back in Saved games.`,
    savedGameDeleted: ({ name }) => `“${name}” is deleted from Saved games.`,
    savedGameReplaced: ({ name }) => `The saved game “${name}” is changed back.`,
    savedGameLeft: ({ name }) =>
      `The saved game “${name}” was changed in the meantime, so it stays as it is.`,
    gestureReplaced: ({ replaced }) =>
      `${replaced.old} is gone. In the sequences, ${replaced.new} takes its place (${plural(replaced.entries, "entry", "entries")}).`,
    claimedImpossible: ({ isRight }) =>
      isRight
        ? `Right: whatever ${jiwoo("she")} throws, ${jiwoo("she")} can't win.`
        : "Not quite. There is a way, so keep trying.",
  },
  {
    opened: () => "열었습니다. 실행 취소를 누르면 하던 곳으로 돌아갑니다.",
    lessonEnded: () => "수업이 끝났습니다. 이제 게임을 마음대로 바꿔 보세요.",
    lessonDeleted: () => "수업과 답안을 삭제했습니다. 실행 취소를 누르면 되살아납니다.",
    wordsReplaced: () => "장면의 글을 준비된 질문으로 바꿨습니다. 실행 취소를 누르면 되살아납니다.",
    tasksChanged: ({ count }) =>
      `이름이 달라져서 문제 ${count}개가 바뀌었습니다. 원래 이름으로 되돌리면 풀던 내용이 돌아옵니다.`,
    handInRemoved: () => "답안을 뺐습니다. 실행 취소를 누르면 되살아납니다.",
    alreadyOpen: () => "이미 열려 있습니다.",
    readTournament: ({ reading: { gestures, wins, source } }) => {
      if (source === "judgeText") return `채점 입력을 읽었습니다: 손동작 ${gestures}개, K = ${wins}`;
      return `${readingSentence(source.chart)} ${suppliedSentence(source.chart, wins)}`;
    },
    inferredMoves: () =>
      "이 표에는 가져가는 개수가 적혀 있지 않아서 표에 맞는 규칙을 찾아 넣었습니다. 원래 규칙에는 수가 더 있었을 수 있습니다.",
    openedProgram: ({ problem }) =>
      `“${problemTitle(problem)}” 풀이로 열었습니다. 다른 문제라면 목록에서 골라 주세요.`,
    otherLanguage: ({ language }) =>
      `${language} 코드 같습니다. 이 페이지에서는 파이썬만 실행되니, 여기 있는 입력으로 직접 실행해 보세요.`,
    gamesAdded: ({ saved, all }) => `게임 ${all}개 중 ${saved}개를 저장한 게임에 넣었습니다.`,
    savedGameBack: ({ name }) => `저장한 게임을 되살렸습니다: ${name}`,
    savedGameDeleted: ({ name }) => `저장한 게임을 삭제했습니다: ${name}`,
    savedGameReplaced: ({ name }) => `저장한 게임의 내용을 되돌렸습니다: ${name}`,
    savedGameLeft: ({ name }) => `저장한 게임이 그사이에 바뀌어서 그대로 두었습니다: ${name}`,
    gestureReplaced: ({ replaced }) =>
      `${을를(replaced.old)} 지웠습니다. 순서에 있던 ${replaced.entries}곳은 ${으로(replaced.new)} 바꿨습니다.`,
    claimedImpossible: ({ isRight }) =>
      isRight ? "맞습니다. 무엇을 내도 우승할 수 없습니다." : "아닙니다. 방법이 있으니 더 해 보세요.",
  },
);
