// The JavaScript of each instruction (chapter 6 of the specification).
import type { Instruction } from "../bytecode.ts";
import type { Checks } from "../checks.ts";
import type { Reference } from "../class-file.ts";
import type { Class, Method } from "../classes.ts";
import { parametersOf, resultOf } from "../descriptors.ts";
import type { Machine } from "../machine.ts";
import { Unsupported } from "../values.ts";
import { methodOfCallSite } from "./call-sites.ts";
import { OPERATORS } from "./operators.ts";
import { refuseIntrospection } from "./refusals.ts";
import type { Script } from "./script.ts";

/** The type on the stack, by the first letter of a mnemonic. */
const TYPES: Record<string, string> = { i: "I", l: "J", f: "F", d: "D", a: "L", b: "I", c: "I", s: "I" };
const COMPARISONS: Record<string, string> = { eq: "===", ne: "!==", lt: "<", ge: ">=", gt: ">", le: "<=" };
/** By the operand of `newarray`, which starts at 4. */
const ELEMENT_TYPES = "....ZCFDBSIJ";

function literal(value: number | bigint): string {
  const text = typeof value === "bigint" ? `${value}n` : Object.is(value, -0) ? "-0" : String(value);
  return text.startsWith("-") ? `(${text})` : text;
}

export class InstructionWriter {
  /** `jump` gives the statement that goes to a target. */
  constructor(
    private readonly vm: Machine,
    private readonly method: Method,
    private readonly script: Script,
    private readonly jump: (target: number) => string,
  ) {}

  write(instruction: Instruction): void {
    const { script } = this;
    const operator = OPERATORS.get(instruction.name);
    if (operator) script.compute(operator.write(script.popAll(operator.takes), this.use), operator.gives);
    else if (instruction.targets.length > 0) this.#branch(instruction);
    else if (instruction.constant.reference) this.#member(instruction, instruction.constant.reference);
    else if (instruction.constant.className) this.#ofClass(instruction, this.method.owner.loader.load(instruction.constant.className));
    else this.#plain(instruction);
  }

  readonly use = (helper: keyof Checks | ((value: never) => unknown)): string => this.script.link(typeof helper === "string" ? this.vm.checks[helper] : helper);

  /** An expression that says whether an object, which is not null, is of a class. */
  isInstance(atom: string, type: Class): string {
    return `(${atom}.${type.marker}??${this.use("classify")}(${atom},${this.script.link(type)}))`;
  }

  #notNull(atom: string): string {
    return atom === "l0" && !this.method.isStatic ? atom : `(${atom}??${this.use("nullPointer")}())`;
  }

  #initialise(type: Class): void {
    // A solution's classes are reset between runs, and the library's are not.
    if (type === this.method.owner || (type.isReady && !type.loader.isSolution)) return;
    const link = this.script.link(type);
    this.script.write(`${link}.isReady||${this.use("initialise")}(${link});`);
  }

  #branch({ name, operands: keys, targets }: Instruction): void {
    const { script, jump } = this;
    if (name === "goto") return script.write(jump(targets[0]));
    if (name.endsWith("switch")) {
      const key = script.pop("I");
      const cases = targets.map((target, index) => `${index < keys.length ? `case ${keys[index]}` : "default"}:${jump(target)}`);
      return script.write(`switch(${key}){${cases.join("")}}`);
    }
    if (!name.startsWith("if")) throw new Unsupported(`the instruction ${name}`);
    const right = name.startsWith("if_") ? script.pop("I") : name.endsWith("null") ? "null" : "0";
    const sign = COMPARISONS[name === "ifnull" ? "eq" : name === "ifnonnull" ? "ne" : name.slice(-2)];
    script.write(`if(${script.pop("I")}${sign}${right})${jump(targets[0])}`);
  }

  #member({ name, constant }: Instruction, reference: Reference): void {
    const { script, method } = this;
    const { loader } = method.owner;
    if (constant.bootstrap) return this.#invoke(methodOfCallSite(loader, reference, constant.bootstrap), false);
    const owner = loader.load(reference.owner);
    if (name.startsWith("invoke")) {
      const called = owner.method(reference.name + reference.descriptor);
      if (loader.isSolution) refuseIntrospection(called);
      return this.#invoke(called, name !== "invokespecial" && called.canBeOverridden);
    }
    const field = owner.field(reference.name);
    const value = name.startsWith("put") ? script.pop(field.descriptor) : undefined;
    if (name.endsWith("static")) this.#initialise(field.owner);
    const place = `${name.endsWith("static") ? script.link(field.owner.statics) : this.#notNull(script.pop("L"))}.${field.property}`;
    if (value === undefined) script.compute(place, field.descriptor);
    else script.write(`${place}=${value};`);
  }

  #invoke(called: Method, isVirtual: boolean): void {
    const { script } = this;
    const values = script.popAll(parametersOf(called.member.descriptor));
    let callee: string;
    if (isVirtual) {
      const receiver = script.pop("L");
      callee = `(${this.#notNull(receiver)}.${called.selector}??${this.use("select")}(${receiver},${script.link(called)}))`;
      values.unshift(receiver);
    } else {
      callee = called.implementation ? script.link(called.implementation) : `${script.link(called)}.run`;
      if (called.isStatic) this.#initialise(called.owner);
      else values.unshift(this.#notNull(script.pop("L")));
    }
    script.compute(`${callee}(${values})`, resultOf(called.member.descriptor));
  }

  #ofClass({ name, operands: [dimensions] }: Instruction, type: Class): void {
    const { script } = this;
    if (name === "ldc") return script.push(script.link(this.vm.mirrorOf(type)), "L");
    if (name === "anewarray") return this.#newArray(type);
    if (name === "multianewarray") return script.compute(`${this.use("newTable")}(${script.link(type)},[${script.popAll("I".repeat(dimensions))}])`, "L");
    if (name === "new") {
      this.#initialise(type);
      return script.compute(`new ${script.link(type.Shape)}`, "L");
    }
    const object = script.pop("L");
    if (name === "instanceof") return script.compute(`${object}!==null&&${this.isInstance(object, type)}?1:0`, "I");
    script.write(`${object}===null||${this.isInstance(object, type)}||${this.use("badCast")}(${object},${script.link(type)});`);
    script.push(object, "L");
  }

  #newArray(component: Class): void {
    this.script.compute(`${this.use("newArray")}(${this.script.link(component.arrayType)},${this.script.pop("I")})`, "L");
  }

  #plain(instruction: Instruction): void {
    const { script } = this;
    const { name, operands, constant } = instruction;
    switch (name) {
      case "aconst_null":
        return script.push("null", "L");
      case "ldc":
        return script.push(typeof constant.value === "string" ? script.link(this.vm.intern(constant.value)) : literal(constant.value!), constant.type!);
      case "pop":
        return void script.popAll("I".repeat(operands[0]));
      case "dup":
        return script.duplicate(operands[0], operands[1]);
      case "swap":
        script.duplicate(1, 1);
        return void script.pop("I");
      case "iinc":
        return this.#assign(operands[0], `l${operands[0]}+${literal(operands[1])}|0`);
      case "newarray":
        return this.#newArray(this.vm.library.typeOf(ELEMENT_TYPES[operands[0]]));
      case "arraylength":
        return script.compute(`${this.#notNull(script.pop("L"))}.data.length`, "I");
      case "athrow":
        return script.write(`throw ${this.#notNull(script.pop("L"))};`);
      case "monitorenter":
      case "monitorexit":
        return script.write(`${this.#notNull(script.pop("L"))};`);
      case "return":
        return script.write("return;");
    }
    this.#typed(instruction, TYPES[name[0]]);
  }

  /** The families that have a member for each type. */
  #typed({ name, operands: [operand] }: Instruction, type: string): void {
    const { script } = this;
    switch (name.slice(1)) {
      case "const":
        return script.push(literal(type === "J" ? BigInt(operand) : operand), type);
      case "load":
        return script.push(script.local(operand), type);
      case "store":
        return this.#assign(operand, script.pop(type));
      case "return":
        return script.write(`return ${script.pop(type)};`);
      case "aload": {
        const [array, index] = script.popAll("LI");
        return script.compute(this.#element(array, index), type);
      }
      case "astore": {
        const [array, index, value] = script.popAll(["L", "I", type]);
        return script.write(`${this.#element(array, index)}=${type === "L" ? `${this.use("storable")}(${array},${value})` : value};`);
      }
    }
    throw new Unsupported(`the instruction ${name}`);
  }

  #assign(index: number, expression: string): void {
    const local = this.script.local(index);
    this.script.settle(local);
    this.script.write(`${local}=${expression};`);
  }

  /** Checks an index, and gives the place of its element. */
  #element(array: string, index: string): string {
    this.script.write(`data=${this.#notNull(array)}.data;if(${index}>>>0>=data.length)${this.use("badIndex")}(${index},data);`);
    return `data[${index}]`;
  }
}
