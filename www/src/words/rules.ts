// What can be wrong with a game's rules.

import type { Expected, RuleProblem } from "../platform/core";
import { bilingual } from "./bilingual";
import type { Cases } from "./cases";
import { grouped, listed, plural } from "./numbers";
import { 으로, 은는, 을를 } from "./particles";

/** `7`, or `(3, 5)`. */
export function positionText(position: string): string {
  const numbers = position.split(",");
  return numbers.length === 1 ? grouped(position) : `(${numbers.join(",\u00a0")})`;
}

const at = positionText;
const quoted = (text: string): string => `“${text}”`;

function loop({ positions, length }: { positions: string[]; length: number }): string {
  return [...positions.map(at), ...(length > positions.length ? ["…"] : []), at(positions[0] ?? "")].join(
    " → ",
  );
}

const expected = bilingual<Record<Expected, string>>(
  {
    line: "A line begins with position, move or stuck. A for or an if follows its move on the same line, and “stuck wins” makes the last mover lose",
    name: "A name is needed here",
    value: "A number or a name is needed here",
    bracket: "A closing bracket is needed here",
    in: "The word in is needed here, as in “for k in 1..3”",
    ending: "After stuck comes wins or loses",
    moreOfMove: "What can follow here is an operator, a comma, for or if",
    moreOfPosition: "What can follow here is a comma or if",
    endAfterIf: "The if comes last, and only once (join conditions with and), so the line should end here",
    end: "The line should end here",
  },
  {
    line: "줄은 position, move, stuck 중 하나로 시작합니다. for와 if는 move와 같은 줄 뒤에 쓰고, 마지막에 둔 사람이 지게 하려면 “stuck wins”라고 씁니다",
    name: "여기에는 이름이 와야 합니다",
    value: "여기에는 수나 이름이 와야 합니다",
    bracket: "여기에는 닫는 괄호가 와야 합니다",
    in: "“for k in 1..3”처럼 여기에는 in이 와야 합니다",
    ending: "stuck 다음에는 wins나 loses가 와야 합니다",
    moreOfMove: "여기에는 연산자, 쉼표, for, if만 올 수 있습니다",
    moreOfPosition: "여기에는 쉼표나 if만 올 수 있습니다",
    endAfterIf: "if는 맨 끝에 한 번만 쓰므로(조건은 and로 잇습니다) 줄이 여기서 끝나야 합니다",
    end: "줄이 여기서 끝나야 합니다",
  },
);

export const ruleProblems = bilingual<Cases<RuleProblem>>(
  {
    tooLong: (p) => `Rules may be at most ${p.limit / 1000} kB long.`,
    tooManyLines: (p) => `Rules may have at most ${p.limit} lines.`,
    tooDeep: (p) => `This is nested more than ${p.limit} deep.`,
    expected: (p) =>
      `${p.found ? `${quoted(p.found)} doesn't fit here` : "The line ends too soon"}. ${expected()[p.expected]}.`,
    writeInstead: (p) => `Write ${quoted(p.instead)} instead of ${quoted(p.found)}.`,
    assignment: () => "A move assigns nothing. It is the position that follows, as in “move n - 1”.",
    notWhole: () => "Rules work on whole numbers only. A range has two dots, as in 1..3.",
    largeNumber: () => "This number is too large.",
    unknownName: (p) =>
      `Nothing is called ${quoted(p.name)} here. You can use ${listed(p.known, "and")}, or add “for ${p.name} in 1..3”.`,
    unknownFunction: (p) =>
      `${quoted(p.name)} is not a function. There are min, max, abs, gcd and isqrt; to multiply, write *.`,
    arguments: (p) => `${p.name} takes ${p.several ? "two numbers or more" : "one number"}.`,
    nameTaken: (p) => `The name ${quoted(p.name)} is already taken. Choose another.`,
    noPosition: () => "The rules need a line that names the numbers of a position, such as “position n”.",
    noMove: (p) => `The rules need a move, such as “move ${p.example}”.`,
    secondLine: (p) => `There is already a ${p.word} line.`,
    tooManyNumbers: (p) => `A position has at most ${p.limit} numbers.`,
    wrongCount: (p) =>
      `A move gives the whole new position: ${plural(p.needed, "number")} for ${p.names}, not ${p.found}.${p.found % p.needed === 0 ? " To split it into parts, put | between them." : ""}`,
    stuckWinsWithParts: () =>
      "With “stuck wins” a game can't have parts side by side, because Grundy values don't decide them.",
    wrongPosition: (p) =>
      `A position of this game is ${quoted(p.names)}, and ${quoted(p.found)} doesn't fit that. Put | between positions that are played side by side.`,
    notAPosition: (p) =>
      `${at(p.position)} is not a position of this game, which needs ${p.condition}. Start somewhere else.`,
    notDrawn: (p) => `The drawing has no position ${at(p.position)}.`,
    illegalMove: (p) => `No move leads to ${p.to} from here.`,
    divisionByZero: (p) => `From position ${at(p.position)}, this divides by zero.`,
    overflow: (p) =>
      `From position ${at(p.position)}, this gives a number that is too large to work with (past 9 × 10¹⁸).`,
    negativePower: (p) =>
      `From position ${at(p.position)}, this has a negative exponent, so it is no whole number.`,
    negativeRoot: (p) => `From position ${at(p.position)}, this takes the root of a negative number.`,
    pastLargest: (p) =>
      `From position ${at(p.position)}, this passes 10¹⁸, the most that a position can hold. Does the game ever end?`,
    tooManyTries: (p) =>
      `From position ${at(p.position)}, the loops would try more than ${grouped(p.limit)} values.`,
    tooManyPositions: (p) =>
      `This game reaches more than ${grouped(p.limit)} positions, such as ${at(p.position)}. It is too large, or it has no end.`,
    loop: (p) => `These rules go round in a loop: ${loop(p)}.`,
  },
  {
    tooLong: (p) => `규칙은 ${p.limit / 1000} kB까지 쓸 수 있습니다.`,
    tooManyLines: (p) => `규칙은 ${p.limit}줄까지 쓸 수 있습니다.`,
    tooDeep: (p) => `${p.limit}겹보다 깊이 겹쳐 있습니다.`,
    expected: (p) =>
      `${p.found ? `${은는(quoted(p.found))} 여기에 맞지 않습니다` : "줄이 중간에 끝났습니다"}. ${expected()[p.expected]}.`,
    writeInstead: (p) => `${quoted(p.found)} 대신 이렇게 쓰세요: ${p.instead}`,
    assignment: () => "move에는 대입이 아니라 “move n - 1”처럼 다음 상태를 적습니다.",
    notWhole: () => "규칙에는 정수만 쓸 수 있습니다. 범위는 1..3처럼 점 두 개로 씁니다.",
    largeNumber: () => "수가 너무 큽니다.",
    unknownName: (p) =>
      `여기서는 ${을를(quoted(p.name))} 알 수 없습니다. ${을를(p.known.join(", "))} 쓰거나, 뒤에 “for ${p.name} in 1..3”을 붙이세요.`,
    unknownFunction: (p) =>
      `${은는(quoted(p.name))} 함수가 아닙니다. 함수는 min, max, abs, gcd, isqrt가 있고, 곱셈은 *로 씁니다.`,
    arguments: (p) => `${p.name}에는 수를 ${p.several ? "두 개 이상" : "하나만"} 넣습니다.`,
    nameTaken: (p) => `${은는(quoted(p.name))} 이미 쓰고 있는 이름입니다. 다른 이름을 고르세요.`,
    noPosition: () => "“position n”처럼 상태를 이루는 수에 이름을 붙이는 줄이 필요합니다.",
    noMove: (p) => `“move ${p.example}”처럼 둘 수 있는 수를 적은 줄이 필요합니다.`,
    secondLine: (p) => `${p.word} 줄이 이미 있습니다.`,
    tooManyNumbers: (p) => `상태는 수 ${p.limit}개까지로 이루어집니다.`,
    wrongCount: (p) =>
      `move에는 새 상태 전체를 적습니다. ${p.names}에 맞게 수가 ${p.needed}개 필요한데 ${p.found}개입니다.${p.found % p.needed === 0 ? " 여러 판으로 나누려면 사이에 |를 넣으세요." : ""}`,
    stuckWinsWithParts: () =>
      "“stuck wins”에서는 여러 판을 나란히 둘 수 없습니다. 그런디 수로는 승패를 알 수 없기 때문입니다.",
    wrongPosition: (p) =>
      `이 게임의 상태는 ${quoted(p.names)} 꼴이라 ${은는(quoted(p.found))} 맞지 않습니다. 여러 판을 나란히 두려면 사이에 |를 넣으세요.`,
    notAPosition: (p) =>
      `${은는(at(p.position))} 이 게임의 상태가 아닙니다(조건: ${p.condition}). 다른 곳에서 시작하세요.`,
    notDrawn: (p) => `그림에 ${at(p.position)}번 상태가 없습니다.`,
    illegalMove: (p) => `여기서 ${으로(p.to)} 가는 수는 없습니다.`,
    divisionByZero: (p) => `상태 ${at(p.position)}에서 0으로 나누게 됩니다.`,
    overflow: (p) => `상태 ${at(p.position)}에서 계산할 수 없을 만큼 큰 수(9 × 10¹⁸ 초과)가 나옵니다.`,
    negativePower: (p) => `상태 ${at(p.position)}에서 지수가 음수가 되어 정수가 나오지 않습니다.`,
    negativeRoot: (p) => `상태 ${at(p.position)}에서 음수의 제곱근을 구하게 됩니다.`,
    pastLargest: (p) => `상태 ${at(p.position)}에서 상태의 한도인 10¹⁸을 넘습니다. 게임이 끝나기는 하나요?`,
    tooManyTries: (p) => `상태 ${at(p.position)}에서 for가 ${grouped(p.limit)}번 넘게 돌게 됩니다.`,
    tooManyPositions: (p) =>
      `${at(p.position)} 등 상태가 ${grouped(p.limit)}개 넘게 나옵니다. 게임이 너무 크거나 끝이 없습니다.`,
    loop: (p) => `규칙이 제자리로 돌아옵니다: ${loop(p)}.`,
  },
);
