import { defineWords } from "../words.ts";

export const exploreWords = defineWords({
  hints: [
    ["Click or drag on the grid to draw.", "Drag S or G to move the start or the goal.", "Point at a cell to see where its number comes from, or play to watch the table fill."],
    ["격자를 누르거나 끌어서 그려 보세요.", "S와 G를 끌면 출발 칸과 도착 칸이 옮겨집니다.", "칸을 가리키면 그 수가 나온 과정을, 재생하면 표가 채워지는 모습을 볼 수 있습니다."],
  ],
  grid: ["Grid", "격자"],
  answer: ["Answer", "답"],
  pathsBetween: [(start: string, goal: string) => `Paths from ${start} to ${goal}`, (start: string, goal: string) => `${start}에서 ${goal}까지 가는 경로의 수`],
  noAnswer: ["The input has an error", "입력에 오류가 있습니다"],
  digits: [(digits: string) => `${digits} digits`, (digits: string) => `${digits}자리`],
  copyCount: ["Copy the count", "경로의 수 복사"],

  tools: ["Drawing tools", "그리기 도구"],
  inspect: ["Inspect", "살펴보기"],
  erase: ["Erase", "지우개"],
  undo: ["Undo", "실행 취소"],
  redo: ["Redo", "다시 실행"],
  clear: ["Clear", "비우기"],
  rows: ["Rows", "행"],
  cols: ["Columns", "열"],
  fewer: [(what: string) => `${what}: one fewer`, (what: string) => `${what} 줄이기`],
  more: [(what: string) => `${what}: one more`, (what: string) => `${what} 늘리기`],

  input: ["Input", "입력"],
  problem: ["Problem", "문제"],
  anyGrid: ["Any grid", "자유 격자"],
  layout: ["Layout", "형식"],
  detect: ["Detect", "자동 감지"],
  openFile: ["Open a file", "파일 열기"],
  unreadableFile: ["The file could not be read.", "파일을 읽지 못했습니다."],
  longInput: [(size: string) => `${size} characters, too many to show.`, (size: string) => `${size}자라서 여기에는 표시하지 않습니다.`],
  typeAnother: ["Type another", "새로 입력"],
  place: [(line: number, column: number) => `Line ${line}, column ${column}`, (line: number, column: number) => `${line}번째 줄 ${column}번째 글자`],
  writtenAsMap: ["This judge never gives such a grid, so it is written as a plain map.", "이 문제에는 나올 수 없는 격자라서 일반 지도 형식으로 적었습니다."],
  pastLimits: ["This input is past the judge's limits. It is counted all the same.", "문제의 제한을 벗어난 입력입니다. 그래도 그대로 셉니다."],
  ownRules: ["The judge's input does not hold the rules that you changed, so its answer may differ.", "바꾼 규칙은 문제의 입력에 담기지 않으므로 채점기의 답과 다를 수 있습니다."],
  remedies: [
    { modulus: "Set a modulus, such as 1e9+7, under Rules.", format: "Choose its layout.", problem: "Choose its problem above." },
    { modulus: "규칙에서 1e9+7 같은 나누는 수를 정하세요.", format: "입력 형식을 고르세요.", problem: "위에서 문제를 고르세요." },
  ],
  startOver: ["Start over", "처음 예제로"],

  rules: ["Rules", "규칙"],
  /** By the names of the flags, and of their choices. */
  ruleNames: [
    {
      ...{ from: "Start", to: "Goal", mod: "Modulus", step: "Steps", slide: "Slides", moves: "Chess piece", "": "None", king: "King", rook: "Rook", queen: "Queen" },
      ...{ turns: "Turns", "turn-gap": "Steps between turns", heading: "First heading", via: "Via cells", block: "Blocked rectangles", straight: "Straight cells" },
      ...{ keep: "Keep only the cells where", "no-corner-cutting": "No corner cutting", "no-right-angles": "No right angles" },
    },
    {
      ...{ from: "출발 칸", to: "도착 칸", mod: "나누는 수", step: "이동", slide: "미끄러지기", moves: "체스 말", "": "없음", king: "킹", rook: "룩", queen: "퀸" },
      ...{ turns: "회전 횟수", "turn-gap": "회전 사이의 간격", heading: "처음 방향", via: "경유 칸", block: "막힌 직사각형", straight: "직진 칸" },
      ...{ keep: "남길 칸의 조건", "no-corner-cutting": "모서리 가로지르기 금지", "no-right-angles": "직각 회전 금지" },
    },
  ],
  dropRule: ["Drop this rule", "이 규칙 지우기"],
  rulesHelp: [
    "A cell is row,column and a step is down,right; put ; between several. A modulus is a number such as 1e9+7, or exact.",
    "칸은 행,열로, 이동은 아래,오른쪽으로 적고 여러 개는 ;로 나눕니다. 나누는 수는 1e9+7처럼 적고, 나누지 않으려면 exact를 적습니다.",
  ],

  paths: ["Sample paths", "경로 예시"],
  randomPath: ["Show a random path", "무작위 경로 보기"],
  hidePath: ["Hide", "숨기기"],
  path: ["Or type one: R is right, D is down, (1,1) is both", "직접 적기: R은 오른쪽, D는 아래, (1,1)은 대각선"],

  download: ["Download", "내려받기"],
  judgeInput: ["Judge's input", "문제 입력"],
  plainInput: ["Grid as text", "격자 텍스트"],
  page: ["Web page", "웹 페이지"],
  notMade: [(cause: string) => `The file could not be made: ${cause}`, (cause: string) => `파일을 만들지 못했습니다: ${cause}`],

  keyboard: ["Keyboard", "단축키"],
  keys: [
    [
      ["Space", "Play or pause"],
      ["← →", "Step; in the grid, the arrows move"],
      ["Enter", "Draw on the chosen cell"],
      ["S G", "Put the start or the goal there"],
      ["Delete", "Make it open"],
      ["1 2 3 4", "Choose the view"],
      ["+ − 0", "Zoom"],
      ["Ctrl+Z Ctrl+Y", "Undo, redo"],
    ],
    [
      ["Space", "재생, 멈춤"],
      ["← →", "한 단계씩. 격자 안에서는 방향키로 이동"],
      ["Enter", "고른 칸에 그리기"],
      ["S G", "고른 칸을 출발 칸, 도착 칸으로"],
      ["Delete", "고른 칸 비우기"],
      ["1 2 3 4", "보기 전환"],
      ["+ − 0", "확대, 축소"],
      ["Ctrl+Z Ctrl+Y", "실행 취소, 다시 실행"],
    ],
  ],

  noGrid: ["The grid appears once its input can be read.", "입력을 읽을 수 있게 되면 격자를 보여 줍니다."],
  tooLarge: ["Too large to draw with a number in each cell.", "칸마다 수를 적어 그리기에는 너무 큰 격자입니다."],
  explainsSmall: ["On a smaller grid you can draw, play and have each cell explained.", "격자가 더 작으면 직접 그리고, 재생하고, 칸마다 설명을 볼 수 있습니다."],
  counting: ["Counting…", "세는 중…"],
  drawing: ["Drawing the heat map…", "히트맵을 그리는 중…"],
  cancel: ["Cancel", "취소"],
  cancelled: ["Cancelled.", "취소했습니다."],
  again: ["Try again", "다시 시도"],
  workerMissing: ["The part of the site that does this could not be downloaded. Check your connection.", "이 작업에 필요한 부분을 내려받지 못했습니다. 인터넷 연결을 확인하세요."],
  showHeat: ["Draw its heat map", "히트맵 그리기"],
  heatMap: ["Heat map: the share of the paths that visit each cell", "히트맵: 각 칸을 지나는 경로의 비율"],
});

export type Words = ReturnType<typeof exploreWords>;
