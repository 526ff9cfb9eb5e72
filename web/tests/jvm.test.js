// The site's Java machine against the real JDK. Each program in `java/` must compile to the same bytes on both, and
// print the same on both.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { after, test } from "node:test";
import { fileURLToPath } from "node:url";
import { codesOf, HEAP_BYTES, jdkTool, jvm, library, machines, newMachine, observe } from "./support/jvm.js";

const SOURCES = fileURLToPath(new URL("java", import.meta.url));
const INPUT = `3 -9000000000 \r\n..# 한글\n-1.5e3 1,234 123456789012345678901234567890\n\n${"7 ".repeat(9000)}\nno line break`;

const filesIn = (folder, extension) => readdirSync(folder, { recursive: true }).filter((name) => name.endsWith(extension)).sort();
const sources = Object.fromEntries(filesIn(SOURCES, ".java").map((name) => [name, readFileSync(path.join(SOURCES, name), "utf8")]));
const programs = Object.keys(sources).filter((name) => sources[name].includes("void main(")).map((name) => path.basename(name, ".java"));

const scratch = mkdtempSync(path.join(tmpdir(), "gridpaths-jvm-"));
after(() => rmSync(scratch, { recursive: true }));
execFileSync(jdkTool("javac"), ["-encoding", "UTF-8", "-d", scratch, ...Object.keys(sources)], { cwd: SOURCES });
const classes = new Map(filesIn(scratch, ".class").map((name) => [name.slice(0, -".class".length), new Uint8Array(readFileSync(path.join(scratch, name)))]));

const [vm, compiler] = [newMachine(), new jvm.Compiler(newMachine())];
const compile = (files) => compiler.compile(["-proc:none"], files);

function runOnJdk(name) {
  const [input, output] = ["input.txt", "output.txt"].map((file) => path.join(scratch, file));
  writeFileSync(input, INPUT);
  rmSync(output, { force: true });
  const options = [`-Xmx${HEAP_BYTES}`, "-XX:-OmitStackTraceInFastThrow", "-Dfile.encoding=UTF-8", "-Duser.language=en", "-Duser.country=US", "-DONLINE_JUDGE=true"];
  const { status, stdout } = spawnSync("sh", ["-c", 'exec "$@" <input.txt', "sh", jdkTool("java"), ...options, "-cp", ".", name], { cwd: scratch, encoding: "utf8", maxBuffer: 1 << 26 });
  return { status, stdout, written: existsSync(output) ? readFileSync(output, "utf8") : "" };
}

/** The end of a whole program whose class `Main` has these members, on a machine of its own if it may spoil one. */
function runMembers(members, { machine = vm, ...run } = {}) {
  const { classes: pack, message } = compile({ "Solution.java": `import java.util.*; class Main {\n${members}\n}` });
  assert.ok(pack, message);
  return observe((it) => new jvm.Program(machine, jvm.readPack(pack), ["Main"]).runMain(it), run);
}
const main = (body) => `public static void main(String[] arguments) throws Exception { ${body} }`;

test("javac writes the same class files", () => {
  const { classes: pack, message } = compile(sources);
  assert.ok(pack, message);
  assert.deepEqual(jvm.readPack(pack), classes);
});

test("javac rejects a file in the same words", () => {
  const text = 'import java.util.*;\nimport nowhere.Thing;\nclass Solution {\n  int 값(long paths) { List<int> all = "a"; system.out.println(x); return paths; }\n}\n';
  for (const source of [text, text.replace("paths; }", "paths }"), "class Solution { int f(int a) { int b; if (a > 0) return b; } }"]) {
    writeFileSync(path.join(scratch, "Solution.java"), source);
    const real = spawnSync(jdkTool("javac"), ["-J-Dfile.encoding=UTF-8", "-J-Duser.language=en", "-encoding", "UTF-8", "Solution.java"], { cwd: scratch, encoding: "utf8" });
    assert.deepEqual(compile({ "Solution.java": source }), { classes: undefined, message: real.stderr });
  }
});

for (const name of programs) {
  test(`${name}.java does what it does on the JDK, and again after a reset`, () => {
    const [real, program] = [runOnJdk(name), new jvm.Program(vm, classes, [name])];
    assert.ok(real.stdout.length > 0);
    for (let turn = 0; turn < 2; turn++) {
      const { end, stdout, stderr, written } = observe((run) => program.runMain(run), { input: INPUT });
      assert.deepEqual(end, { is: "exit", status: real.status }, `${JSON.stringify(end)} after ${stdout.slice(-200)}${stderr}`);
      const lines = stdout.split("\n");
      real.stdout.split("\n").forEach((line, index) => assert.equal(lines[index], line, `line ${index + 1}: ${lines[index]}\nand not: ${line}`));
      assert.deepEqual([stdout.length, written], [real.stdout.length, real.written]);
    }
  });
}

test("a function gets fresh static fields in each trial, and a crash names its line", () => {
  const text = "class Solution { static int calls = 10; class Inner {\nlong solution(long a, int[][] b) {\ntry { return a + ++calls + b[0][1];\n} finally { calls++; } } } }";
  const program = new jvm.Program(vm, jvm.readPack(compile({ "Solution.java": text }).classes), ["Solution"]);
  const line = (use) => observe(use).end.text;
  assert.equal(line((run) => program.load("solution", ["int", "table"], run)), "ready ");
  const results = ["1 1 2 0 100", "1 1 2 0 100 1 1 2 0 100", "1 1 2 0 100", "1 1 1 0"].map((trial) => line((run) => program.runTrial(trial, run)));
  const crash = "crash java.lang.ArrayIndexOutOfBoundsException: Index 1 out of bounds for length 1\x1f\tat Solution$Inner.solution(Solution.java:3)";
  assert.deepEqual(results, ["value 112", "value 114", "value 112", crash]);
});

test("no handler of the solution's catches a limit", () => {
  const guarded = (body) => main(`try { ${body} } catch (Throwable thrown) { System.out.print("caught"); }`);
  const overflow = (isEndless) => ({ is: "overflow", trace: "\n\tat Main.f(Solution.java:2)\n\tat Main.main(Solution.java:2)", isEndless });
  const ends = [
    [guarded("for (;;);"), { is: "timeout" }],
    [`static long f(int n) { return n == 0 ? 1 : f(n - 1) + f(n - 1); } ${guarded("f(99);")}`, { is: "timeout" }],
    [guarded("for (;;) Arrays.fill(new int[10], 1);"), { is: "timeout" }],
    [guarded("List<int[]> all = new ArrayList<>(); for (int[] it = {}; ; ) all.add(it);"), { is: "hoarding" }, 0.5],
    [guarded("int[][][] table = new int[400][400][2]; for (;;) table[0][0] = new int[2];"), { is: "timeout" }],
    [guarded("List<int[]> all = new ArrayList<>(); for (;;) all.add(new int[1 << 24]);"), { is: "memory" }, 60],
    [`static void f(int n) { f(1 - n); } ${guarded("f(0);")}`, overflow(true), 60],
    [`static void f(long n) { f(n - 1); } ${guarded("f(9);")}`, overflow(true), 60],
    [`static void f(int n) { try { if (n > 0) f(n - 1); } finally { n = n; } } ${guarded("f(99_999);")}`, overflow(false), 60],
    [`static int n; static void f() { if (++n < 99_999) f(); } ${guarded("f();")}`, overflow(false), 60],
  ];
  for (const [members, expected, seconds = 0.1] of ends) {
    const { end, stdout } = runMembers(members, { seconds });
    assert.deepEqual([end, stdout], [expected, ""], members);
  }
  assert.deepEqual(runMembers(main("for (int k = 0; k < 20; k++) { int[] garbage = new int[1 << 24]; }")).end, { is: "exit", status: 0 });
});

test("a run that has done little in its time gets more", () => {
  const slow = main("for (long began = System.nanoTime(); System.nanoTime() - began < 2.5e9; ) Arrays.fill(new int[10_000], 1);");
  assert.deepEqual(runMembers(slow, { seconds: 2 }).end, { is: "exit", status: 0 });
});

test("what the machine lacks ends the run with its name, and only if it is reached", () => {
  const lacks = {
    "java.time.LocalDate.now();": "java.time.LocalDate",
    "System.out.print(java.awt.Color.RED);": "java.awt.Color",
    "Main.class.getDeclaredFields();": "java.lang.Class.getDeclaredFields",
    "new Error().getStackTrace();": "java.lang.Throwable.getStackTrace",
    "System.console();": "java.io.Console.encoding",
    "Thread.sleep(1);": "java.lang.Thread.sleep",
    'String.format(Locale.GERMANY, "%,d", 1000);': "java.util.Locale de_DE",
    "new Thread(() -> {}).start(); System.out.println(1);": "Thread.start() without join()",
    "new Thread(() -> {}).start(); new Thread(() -> {}).start();": "Thread.start() without join()",
    "Object table = new int[3000][3000][2];": "new[3000][3000][2]",
  };
  for (const [statement, text] of Object.entries(lacks)) {
    const members = main(`try { if (System.in.read() > 0) { ${statement} } } catch (Throwable thrown) {}`);
    assert.deepEqual(runMembers(members).end, { is: "exit", status: 0 }, statement);
    assert.deepEqual(runMembers(members, { machine: newMachine(), input: "1" }).end, { is: "unsupported", text }, statement);
  }
});

test("a fault of the machine's own is never an exception of Java's", () => {
  const machine = newMachine();
  machine.supply({ "java/lang/StrictMath": { log: () => null.value } });
  const { end } = runMembers(main("try { Math.log(2); } catch (Throwable thrown) {}"), { machine });
  assert.deepEqual([end.is, end.text.split(":")[0]], ["unsupported", "TypeError"]);
});

test("a file compiles with any import of the JDK's API, and with LeetCode's Pair", () => {
  const imports = ["java.sql.Array", "java.awt.*", "javax.swing.*", "org.w3c.dom.Node", "javax.management.Query", "javafx.util.Pair"].map((it) => `import ${it};`).join("");
  const { classes: pack, message } = compile({ "Solution.java": `${imports} class Main { ${main("System.out.print(new Pair<>(1, new Point()));")} }` });
  assert.ok(pack, message);
  assert.equal(observe((run) => new jvm.Program(vm, jvm.readPack(pack), []).runMain(run)).stdout, "1=java.awt.Point[x=0,y=0]");
});

test("the jumps of every method in the pack can be nested", () => {
  let count = 0;
  for (const bytes of library.values()) for (const code of codesOf(bytes)) count += jvm.scopesOf(jvm.sectionsOf(code)).length;
  assert.ok(count > 50_000, `${count} loops and blocks`);
});

// These two come last, as they ask what the others have done.
test("the programs have every instruction that javac writes", () => {
  const used = new Set([...classes.values()].flatMap(codesOf).flatMap(({ instructions }) => instructions.map(({ name }) => name)));
  assert.deepEqual([...new Set(jvm.OPCODES.map(({ name }) => name))].filter((name) => !used.has(name)), ["nop", "swap", "jsr", "ret", "wide"]);
});

test("every method that is written in JavaScript has been run", () => {
  const [supplied, used] = ["natives", "usedNatives"].map((part) => new Set(machines.flatMap((it) => [...it[part].keys()])));
  assert.deepEqual([...supplied].filter((name) => !used.has(name)), []);
});

test("a function is found after a class that has no methods", () => {
  const { classes: pack } = compile({ "Solution.java": "class Cell { int row; } class Solution { int solution(int n) { return n + 1; } }" });
  const program = new jvm.Program(newMachine(), jvm.readPack(pack), ["Solution"]);
  observe((run) => program.load("solution", ["int"], run));
  assert.equal(observe((run) => program.runTrial("4", run)).end.text, "value 5");
});
