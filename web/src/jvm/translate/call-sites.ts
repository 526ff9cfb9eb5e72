// `invokedynamic`, for the three things that javac uses it for: lambdas, joining strings, and the methods of records.
// Each call site becomes a static method of a class of its own, whose bytecode is written here.
import type { Code, Instruction } from "../bytecode.ts";
import { type Constant, FINAL, PUBLIC, type Reference, STATIC } from "../class-file.ts";
import type { Definition, Loader, Method } from "../classes.ts";
import { classNameOf, descriptorOf, isPrimitive, OBJECT, parametersOf, PRIMITIVES, resultOf, slotsOf, STRING, wrappedBy } from "../descriptors.ts";
import { Unsupported } from "../values.ts";

const BUILDER = "java/lang/StringBuilder";
const [SERIALISABLE, HAS_MARKERS, HAS_BRIDGES] = [1, 2, 4];

export function methodOfCallSite(loader: Loader, site: Reference, [linker, ...values]: Constant[]): Method {
  const name = `${site.owner}$$Lambda$${loader.classes.size}`;
  const definition: Definition = { flags: FINAL, name, superName: "java/lang/Object", interfaceNames: [], fields: [], methods: [] };
  const code = new Assembler(parametersOf(site.descriptor));
  const { owner, name: linkerName } = linker.reference!;
  if (owner === "java/lang/invoke/LambdaMetafactory") lambda(code, site, values, definition);
  else if (linkerName === "makeConcatWithConstants") concatenation(code, values);
  else if (owner === "java/lang/runtime/ObjectMethods") recordMethod(code, site.name, values);
  else throw new Unsupported(owner.replaceAll("/", "."));
  definition.methods.push({ flags: STATIC, name: "<site>", descriptor: site.descriptor, code: code.finish(resultOf(site.descriptor)) });
  return loader.define(definition).method(`<site>${site.descriptor}`);
}

/** Makes `definition` the lambda's class, with a field for each value that it captures. */
function lambda(code: Assembler, site: Reference, [erased, target, exact, ...more]: Constant[], definition: Definition): void {
  const captured = code.parameters.map((descriptor, index) => ({ flags: 0, owner: definition.name, name: `captured${index}`, descriptor }));
  code.add("new", { className: definition.name });
  captured.forEach((reference, index) => code.duplicate().load(index).add("putfield", { reference }));

  const flags = Number(more.shift()?.value ?? 0);
  const [markers, bridges] = [HAS_MARKERS, HAS_BRIDGES].map((flag) => (flags & flag ? more.splice(0, Number(more.shift()!.value)) : []));
  definition.fields = captured;
  definition.interfaceNames = [classNameOf(resultOf(site.descriptor)), ...markers.map((it) => it.className!), ...(flags & SERIALISABLE ? ["java/io/Serializable"] : [])];

  const [called, isConstructor] = [target.reference!, target.access === "new"];
  const receiver = isConstructor || target.access === "invokestatic" ? [] : [descriptorOf(called.owner)];
  const wanted = [...receiver, ...parametersOf(called.descriptor)].slice(captured.length);
  for (const descriptor of [erased, ...bridges].map((it) => String(it.value))) {
    const body = new Assembler([OBJECT, ...parametersOf(descriptor)]);
    if (isConstructor) body.add("new", { className: called.owner }).duplicate();
    for (const reference of captured) body.load(0).add("getfield", { reference });
    parametersOf(String(exact.value)).forEach((type, index) => body.load(index + 1).convert(body.parameters[index + 1], type).convert(type, wanted[index]));
    body.add(isConstructor ? "invokespecial" : target.access!, { reference: called });
    body.convert(isConstructor ? descriptorOf(called.owner) : resultOf(called.descriptor), resultOf(descriptor));
    definition.methods.push({ flags: PUBLIC, name: site.name, descriptor, code: body.finish(resultOf(descriptor)) });
  }
}

/** In the recipe, the character 1 stands for the next argument and 2 for the next constant. */
function concatenation(code: Assembler, [recipe, ...constants]: Constant[]): void {
  let next = 0;
  code.startText();
  for (const sign of String(recipe.value)) {
    if (sign === "\x01") code.load(next).append(code.parameters[next++]);
    else code.appendText(sign === "\x02" ? String(constants.shift()!.value) : sign);
  }
  code.endText();
}

function recordMethod(code: Assembler, name: string, [record, , ...getters]: Constant[]): void {
  const fields = getters.map((it) => it.reference!);
  const get = (parameter: number, reference: Reference): Assembler => code.load(parameter).add("getfield", { reference });
  if (name === "toString") {
    code.startText().add("ldc", record).call("java/lang/Class", "getSimpleName", `()${STRING}`).append(STRING).appendText("[");
    fields.forEach((field, index) => {
      code.appendText(`${index > 0 ? ", " : ""}${field.name}=`);
      get(0, field).append(field.descriptor);
    });
    code.appendText("]").endText();
  } else if (name === "hashCode") {
    code.number(0);
    for (const field of fields) {
      const type = field.descriptor;
      code.number(31).add("imul");
      get(0, field).callStatic(PRIMITIVES[type]?.wrapper ?? "java/util/Objects", "hashCode", `(${isPrimitive(type) ? type : OBJECT})I`).add("iadd");
    }
  } else {
    code.load(1).add("instanceof", record).returnFalse("ifeq");
    for (const field of fields) {
      const type = field.descriptor;
      [0, 1].forEach((parameter) => get(parameter, field));
      if (isPrimitive(type)) code.callStatic(PRIMITIVES[type].wrapper, "compare", `(${type}${type})I`).returnFalse("ifne");
      else code.callStatic("java/util/Objects", "equals", `(${OBJECT}${OBJECT})Z`).returnFalse("ifeq");
    }
    code.number(1);
  }
}

/** The first letter of the instructions for a type. */
const prefixOf = (type: string): string => (isPrimitive(type) ? ({ J: "l", F: "f", D: "d", V: "" }[type] ?? "i") : "a");

class Assembler {
  readonly #instructions: Instruction[] = [];
  /** The target of every jump: the place that returns false. */
  readonly #refusal: number[] = [];

  constructor(readonly parameters: string[]) {}

  add(name: string, constant: Constant = {}, operands: number[] = [], targets: number[] = []): this {
    this.#instructions.push({ name, at: this.#instructions.length, operands, targets, constant });
    return this;
  }

  number(value: number): this {
    return this.add("iconst", {}, [value]);
  }

  duplicate(): this {
    return this.add("dup", {}, [1, 0]);
  }

  load(parameter: number): this {
    const slot = this.parameters.slice(0, parameter).reduce((sum, type) => sum + slotsOf(type), 0);
    return this.add(`${prefixOf(this.parameters[parameter])}load`, {}, [slot]);
  }

  call(owner: string, name: string, descriptor: string): this {
    return this.add("invokevirtual", { reference: { owner, name, descriptor } });
  }

  callStatic(owner: string, name: string, descriptor: string): this {
    return this.add("invokestatic", { reference: { owner, name, descriptor } });
  }

  returnFalse(condition: string): this {
    return this.add(condition, {}, [], this.#refusal);
  }

  startText(): this {
    const reference = { owner: BUILDER, name: "<init>", descriptor: "()V" };
    return this.add("new", { className: BUILDER }).duplicate().add("invokespecial", { reference });
  }

  append(type: string): this {
    return this.call(BUILDER, "append", `(${isPrimitive(type) ? type.replace(/[BS]/, "I") : OBJECT})L${BUILDER};`);
  }

  appendText(value: string): this {
    return this.add("ldc", { type: STRING, value }).append(STRING);
  }

  endText(): this {
    return this.call(BUILDER, "toString", `()${STRING}`);
  }

  /** Widens, boxes, unboxes, casts or drops the value on the stack. */
  convert(from: string, to: string): this {
    if (from === to || (to === OBJECT && !isPrimitive(from))) return this;
    if (to === "V") return this.add("pop", {}, [slotsOf(from)]);
    if (isPrimitive(from) && isPrimitive(to)) return prefixOf(from) === prefixOf(to) ? this : this.add(`${prefixOf(from)}2${prefixOf(to)}`);
    if (isPrimitive(from)) return this.callStatic(PRIMITIVES[from].wrapper, "valueOf", `(${from})L${PRIMITIVES[from].wrapper};`);
    if (!isPrimitive(to)) return this.add("checkcast", { className: classNameOf(to) });
    const held = wrappedBy(classNameOf(from)) ?? to;
    const owner = "ZC".includes(held) ? PRIMITIVES[held].wrapper : "java/lang/Number";
    return this.add("checkcast", { className: owner }).call(owner, `${PRIMITIVES[held].name}Value`, `()${held}`).convert(held, to);
  }

  finish(result: string): Code {
    this.add(`${prefixOf(result)}return`);
    this.#refusal.push(this.#instructions.length);
    this.number(0).add("ireturn");
    return { instructions: this.#instructions, handlers: [], lines: [] };
  }
}
