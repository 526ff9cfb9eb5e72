// Translates one method into a JavaScript function.
import type { Code, Instruction } from "../bytecode.ts";
import type { Method } from "../classes.ts";
import { isPrimitive, OBJECT, parametersOf, slotsOf } from "../descriptors.ts";
import type { Machine } from "../machine.ts";
import { type Callable, Unsupported } from "../values.ts";
import { InstructionWriter } from "./instructions.ts";
import { Script } from "./script.ts";
import { type Scope, scopesOf, type Section, sectionsOf } from "./structure.ts";

/** The instructions that the next one does not follow. */
const LEAVES = /^(goto|athrow|.?return|\w+switch)$/;

export const translate = (vm: Machine, method: Method, code: Code): Callable => new MethodWriter(vm, method, code).write();

class MethodWriter {
  readonly #script = new Script();
  readonly #writer: InstructionWriter;
  /** The depth of the stack at each place that is reached. */
  readonly #depths = new Map([[0, 0]]);
  /** The local variables that may hold objects. */
  readonly #references = new Set<string>();
  /** A solution's own method keeps track of its line, and can be stopped. */
  readonly #isWatched: boolean;
  #sectionStart = 0;
  #line?: number;

  constructor(
    private readonly vm: Machine,
    private readonly method: Method,
    private readonly code: Code,
  ) {
    this.#writer = new InstructionWriter(vm, method, this.#script, (target) => this.#jump(target));
    this.#isWatched = code.lines.length > 0;
  }

  write(): Callable {
    const [script, parameters, sections] = [this.#script, this.#parameters(), sectionsOf(this.code)];
    const [unopened, open] = [scopesOf(sections).reverse(), [] as Scope[]];
    const closeAt = (at: number): void => {
      while (open.at(-1)?.end === at) script.write(open.pop()!.isLoop ? "break}" : "}");
    };
    for (const { name, operands } of this.code.instructions) if (name === "astore") this.#references.add(script.local(operands[0]));
    if (this.#isWatched) script.write(`try{${this.#poll()}`);
    for (const section of sections) {
      while (unopened.at(-1)?.start === section.start) {
        const scope = unopened.pop()!;
        script.write(scope.isLoop ? `L${scope.start}:for(;;){${this.#poll()}` : `B${scope.end}:{`);
        open.push(scope);
      }
      this.#section(section);
      closeAt(section.end);
    }
    if (this.#isWatched) script.write(`}catch(thrown){throw ${this.#caught(`[${parameters}]`)}}`);
    return script.build(String(this.method), parameters);
  }

  #parameters(): string[] {
    let slot = 0;
    return [...(this.method.isStatic ? [] : [OBJECT]), ...parametersOf(this.method.member.descriptor)].map((type) => {
      const name = `l${slot}`;
      if (!isPrimitive(type)) this.#references.add(name);
      slot += slotsOf(type);
      return name;
    });
  }

  #section({ start, end, instructions, handlers }: Section): void {
    const [script, depth] = [this.#script, this.#depths.get(start)];
    if (depth === undefined) return;
    [this.#sectionStart, this.#line] = [start, undefined];
    script.enter(depth);
    if (handlers.length > 0) script.write("try{");
    if (instructions.every((instruction) => this.#instruction(instruction))) this.#reach(end);
    if (handlers.length === 0) return;
    script.write(`}catch(thrown){s0=${this.#caught()};`);
    script.enter(1);
    for (const { className, target } of handlers) {
      // Nothing can be thrown of a class that the pack lacks.
      const { loader } = this.method.owner;
      if (className === undefined) script.write(this.#jump(target));
      else if (loader.has(className)) script.write(`if${this.#writer.isInstance("s0", loader.load(className))}${this.#jump(target)}`);
    }
    script.write("throw s0}");
  }

  /** Says whether the next instruction follows it. */
  #instruction(instruction: Instruction): boolean {
    const line = this.code.lines.findLast(({ at }) => at <= instruction.at)?.line;
    if (line !== this.#line) this.#script.write(`line=${(this.#line = line)};`);
    try {
      this.#writer.write(instruction);
      return !LEAVES.test(instruction.name);
    } catch (error) {
      if (!(error instanceof Unsupported)) throw error;
      // It matters only if the method comes this way.
      this.#script.write(`throw ${this.#script.link(error)};`);
      return false;
    }
  }

  #reach(target: number): void {
    this.#script.settle();
    this.#depths.set(target, this.#script.depth);
  }

  #jump(target: number): string {
    this.#reach(target);
    return target <= this.#sectionStart ? `continue L${target};` : `break B${target};`;
  }

  #caught(parameters = ""): string {
    return `${this.#writer.use("caught")}(thrown${this.#isWatched ? `,${this.#script.link(this.method)},line,${parameters}` : ""})`;
  }

  #poll(): string {
    if (!this.#isWatched) return "";
    const meter = this.#script.link(this.vm.meter);
    return `if(--${meter}.fuel<0)${meter}.poll([${[...this.#references]}]);`;
  }
}
