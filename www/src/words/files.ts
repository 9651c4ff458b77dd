import { bilingual } from "./bilingual";

export const fileWords = bilingual(
  {
    import: "Import",
    importHint:
      "A link or a code, a matchup chart (wins and losses, win rates or multipliers), “Fire beats Grass” lines or a judge's input; or a CSV, TSV, .xlsx, .xls, .ods or winlose file. You can also paste or drop straight onto the page.",
    importExample:
      "       Wood  Frost  Iron\nWood   50%   60%    30%\nFrost  40%   50%    55%\nIron   70%   45%    50%",
    pasteHere: "Text to import",
    load: "Load",
    chooseFile: "Choose a file",
    export: "Export",
    json: "Game and progress (JSON)",
    pictures: {
      table: "Picture of the table",
      matrix: "Picture of the matrix",
      stage: "Picture of the stage",
      graph: "Picture of the graph",
      tree: "Picture of the tree",
      matching: "Picture of the matching",
    },

    library: "Saved games",
    save: "Save this game",
    delete: (name: string) => `Delete ${name}`,
    restore: (name: string) => `Bring back ${name}`,
    name: "Name",
    update: "Update",
    updateWith: (name: string) => `Update ${name} with the open game`,
    undoUpdate: (name: string) => `Take back the update of ${name}`,
    mayBeCleared:
      "A browser may delete saved games. Safari does so after a week without a visit. Export the games that you want to keep.",
    reading: "Reading the file…",
    exportAll: "Export them all (JSON)",
    recent: "Recent work",
    notSaving:
      "Not saving: this browser's storage is blocked or full. To keep your work, export it or copy its link.",

    share: "Share",
    link: "Link",
    code: "Code: paste it onto any copy of the page",
    withProgram: "Your program goes with it, and runs only when they press Check.",
    embed: "For a web page",
    qr: "QR code of the link",
    tooLargeForQr: "This game is too large for a QR code. Share the link instead.",
    needsAddress:
      "A file on your disk has no address that others can open, so send this page's file along with the code. Or, if a copy of winlose is on the web, enter its address to get a link and a QR code.",
    address: "Address",
    badAddress: "The address must start with https:// or http://.",
  },
  {
    import: "가져오기",
    importHint:
      "링크나 코드, 상성표(승패, 승률, 배율), “불은 풀을 이긴다” 같은 문장, 채점 입력을 붙여 넣거나 CSV, TSV, .xlsx, .xls, .ods, winlose 파일을 고르세요. 페이지에 바로 붙여 넣거나 끌어다 놓아도 됩니다.",
    importExample: ",나무,서리,강철\n나무,50%,60%,30%\n서리,40%,50%,55%\n강철,70%,45%,50%",
    pasteHere: "가져올 내용",
    load: "불러오기",
    chooseFile: "파일 고르기",
    export: "내보내기",
    json: "게임과 진행 상황 (JSON)",
    pictures: {
      table: "표 그림",
      matrix: "상성표 그림",
      stage: "경기장 그림",
      graph: "그래프 그림",
      tree: "트리 그림",
      matching: "매칭 그림",
    },

    library: "저장한 게임",
    save: "이 게임 저장",
    delete: (name) => `${name} 삭제`,
    restore: (name) => `${name} 되살리기`,
    name: "이름",
    update: "덮어쓰기",
    updateWith: (name) => `${name}에 지금 게임 덮어쓰기`,
    undoUpdate: (name) => `${name} 덮어쓰기 취소`,
    mayBeCleared:
      "브라우저는 저장 공간을 스스로 비울 수 있습니다. Safari는 일주일 동안 열지 않으면 비웁니다. 간직할 게임은 파일로 내보내 두세요.",
    reading: "파일을 읽는 중…",
    exportAll: "모두 내보내기 (JSON)",
    recent: "최근 작업",
    notSaving:
      "저장되지 않고 있습니다. 브라우저 저장 공간이 막혔거나 가득 찼습니다. 내보내기나 링크 복사로 보관하세요.",

    share: "공유",
    link: "링크",
    code: "코드: winlose 페이지에 붙여 넣으면 열립니다",
    withProgram: "내 프로그램도 함께 담깁니다. 받은 사람이 채점을 눌러야 실행됩니다.",
    embed: "웹 페이지에 넣기",
    qr: "링크의 QR 코드",
    tooLargeForQr: "게임이 너무 커서 QR 코드에 담을 수 없습니다. 링크로 공유하세요.",
    needsAddress:
      "내 컴퓨터의 파일에는 링크를 걸 수 없으니, 이 페이지 파일과 코드를 함께 보내세요. winlose를 올려 둔 웹 주소를 적으면 링크와 QR 코드가 만들어집니다.",
    address: "주소",
    badAddress: "주소는 https:// 또는 http://로 시작해야 합니다.",
  },
);
