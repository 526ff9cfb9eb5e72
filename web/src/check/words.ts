import { defineWords } from "../words.ts";

export const checkWords = defineWords({
  solution: ["Your solution", "내 풀이"],
  pasteHere: ["Paste your solution here, as you would submit it.", "제출하는 코드를 그대로 붙여 넣으세요."],
  problem: ["Problem", "문제"],
  language: ["Language", "언어"],
  otherLanguage: ["Other", "그 밖의 언어"],
  check: ["Check", "검사"],
  cancel: ["Cancel", "취소"],
  openFile: ["Open a file", "파일 열기"],
  readsInput: ["Reads standard input", "표준 입력에서 읽기"],
  editorKeys: ["Ctrl+Enter checks. Esc, then Tab, leaves.", "Ctrl+Enter 검사, Esc 다음 Tab으로 나가기"],
  recognised: [(title: string) => `This looks like a solution to ${title}, so that is chosen.`, (title: string) => `${title} 문제의 풀이로 보여서 문제를 바꿨습니다.`],

  result: ["Result", "검사 결과"],
  welcome: ["Find the input that breaks your solution", "내 풀이의 반례를 찾아 드립니다"],
  trySample: [
    "The code in the editor passes the judge's example, and is still wrong. See why, or paste your own over it.",
    "편집기의 코드는 예제는 맞히지만 틀린 풀이입니다. 어디서 틀리는지 확인하거나, 내 풀이를 대신 붙여 넣으세요.",
  ],
  tryOwn: [
    "It is run on many inputs. If one fails, you get the smallest such input, the table that your code built, and the likely cause.",
    "여러 입력으로 실행해 보고, 틀리면 가장 작은 반례와 내 코드가 채운 표, 그리고 원인을 보여 줍니다.",
  ],
  fromLink: ["This code came in a link, and has not run. Read it before you check it.", "링크로 받은 코드이고 아직 실행하지 않았습니다. 읽어 본 뒤에 검사하세요."],
  checkSample: ["Check this example", "이 예시 검사하기"],
  checkCode: ["Check this code", "이 코드 검사하기"],
  privacy: ["The code runs in your browser, and is sent nowhere.", "코드는 브라우저 안에서만 실행되고 어디에도 전송되지 않습니다."],
  firstDownload: [(size: string) => `The first check in this language downloads ${size} MB.`, (size: string) => `이 언어로 처음 검사할 때 ${size} MB를 내려받습니다.`],

  downloading: [(done: string, total: string) => `Downloading the language: ${done} of ${total} MB`, (done: string, total: string) => `실행 환경을 내려받는 중: ${done} / ${total} MB`],
  starting: ["Starting the language…", "실행 환경을 준비하는 중…"],
  compiling: ["Compiling…", "컴파일하는 중…"],
  checking: ["Checking…", "검사하는 중…"],
  runs: [(runs: number) => `Checking: ${runs} runs so far`, (runs: number) => `검사하는 중: ${runs}번 실행했습니다`],
  notDownloaded: ["A part of the checker could not be downloaded", "검사에 필요한 파일을 내려받지 못했습니다"],
  checkConnection: ["Check your connection and try again. Your code is kept.", "인터넷 연결을 확인하고 다시 시도하세요. 코드는 그대로 남아 있습니다."],
  broken: ["The check could not be made", "검사를 마치지 못했습니다"],
  notYourFault: [
    "This says nothing about your solution. The browser may be short of memory: close other tabs and try again.",
    "풀이가 틀렸다는 뜻은 아닙니다. 브라우저의 메모리가 모자랄 수 있으니 다른 탭을 닫고 다시 시도하세요.",
  ],
  again: ["Try again", "다시 시도"],
  outdated: ["This report is from before your last change. Check again.", "고치기 전의 검사 결과입니다. 다시 검사하세요."],

  explore: ["Open in Explore", "탐색에서 열기"],
  tryInput: ["Run it again, with prints", "출력과 함께 다시 실행"],
  copyInput: ["Copy the input", "입력 복사"],
  place: [
    (row: string, col: string) => (row.includes("=") ? `${col}, ${row}` : `Row ${row}, column ${col}`),
    (row: string, col: string) => (row.includes("=") ? `${col}, ${row}` : `${row}행 ${col}열`),
  ],
  ownValue: [(value: string) => `the solution has ${value}.`, (value: string) => `풀이의 값은 ${value},`],
  rightValue: [(value: string) => `The right value is ${value}.`, (value: string) => `올바른 값은 ${value}입니다.`],
  writtenBy: [(line: number, text: string) => `Line ${line}: ${text}`, (line: number, text: string) => `${line}번째 줄: ${text}`],
  playHint: ["Play to watch your code fill its table, write by write.", "재생하면 내 코드가 표를 채우는 과정을 차례로 볼 수 있습니다."],
  pointHint: ["Point at a cell to see its value.", "칸을 가리키면 그 값을 보여 줍니다."],

  cannotRun: [(name?: string) => `${name ?? "This language"} does not run in a browser`, (name?: string) => `${name ?? "이 언어의"} 풀이는 브라우저에서 실행할 수 없습니다`],
  whatRuns: ["Only JavaScript, Python and C++ do. There are two other ways.", "브라우저에서는 JavaScript, Python, C++만 실행됩니다. 대신 두 가지 방법이 있습니다."],
  tellingTitle: ["Try these inputs yourself", "이 입력들을 직접 넣어 보기"],
  telling: ["Paste them into the judge's custom tests. Each shows the mistake that it is named for.", "채점 사이트의 테스트 케이스에 추가해 보세요. 입력마다 그 위에 적힌 원인이 드러납니다."],
  answerIs: [(answer: string) => `Answer: ${answer}`, (answer: string) => `정답: ${answer}`],
  programTitle: ["Check it on your computer", "내 컴퓨터에서 검사하기"],
  program: ["The gridpaths program makes the whole check with your own compiler:", "gridpaths 프로그램은 내 컴퓨터의 컴파일러로 전체 검사를 해 줍니다."],
  getProgram: ["Download the program", "프로그램 내려받기"],
  buildProgram: ["The README of gridpaths says how to install it.", "설치 방법은 gridpaths의 README에 있습니다."],
});

export type Words = ReturnType<typeof checkWords>;
