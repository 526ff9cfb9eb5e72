// The virtual machine: it initialises classes, implements methods, and makes strings, arrays and exceptions.
import { readCode } from "./bytecode.ts";
import { checksOf } from "./checks.ts";
import { ABSTRACT, STATIC, textOf } from "./class-file.ts";
import { type Class, Loader, type Method } from "./classes.ts";
import { PRIMITIVES, resultOf, STRING } from "./descriptors.ts";
import { bytesOf, Meter } from "./meter.ts";
import { Files } from "./natives/files.ts";
import { languageNatives } from "./natives/language.ts";
import { localeNatives } from "./natives/locales.ts";
import type { Native, Natives } from "./natives/natives.ts";
import { numberNatives } from "./natives/numbers.ts";
import { reflectionNatives } from "./natives/reflection.ts";
import { systemNatives } from "./natives/system.ts";
import { Threads } from "./natives/threads.ts";
import { unsafeNatives } from "./natives/unsafe.ts";
import type { Pack } from "./pack.ts";
import { Traces } from "./traces.ts";
import { translate } from "./translate/method.ts";
import { type Callable, type Elements, Instance, type JavaArray, Unsupported, type Value } from "./values.ts";

/** A `java.lang.Class`. */
export interface Mirror extends Instance {
  reflected: Class;
}

/** A longer array of objects could take more memory than a browser gives. */
const MOST_REFERENCES = 2 ** 25;
/** Each innermost array of a table takes many times the time and the memory that it does on a real machine. */
const [MANY_ROWS, MOST_ROWS] = [2 ** 14, 2 ** 22];
const [LATIN1, UTF16] = [0, 1];

export class Machine {
  readonly library: Loader;
  readonly checks = checksOf(this);
  readonly meter = new Meter();
  readonly traces = new Traces();
  readonly threads = new Threads(this);
  readonly files = new Files(this);
  /** By class and name. */
  readonly natives = new Map<string, Native>();
  /** Those that a method has taken. The tests must use them all. */
  readonly usedNatives = new Set<string>();
  /** An initialiser of the library was cut short, so nothing more may run. */
  isDamaged = false;
  readonly #interned = new Map<string, Instance>();

  constructor(pack: Pack) {
    this.library = new Loader(pack, (method) => this.meter.untimed(() => this.#implement(method)));
    for (const nativesOf of [languageNatives, numberNatives, reflectionNatives, unsafeNatives, systemNatives, localeNatives]) this.supply(nativesOf(this));
    this.supply(this.threads.natives);
    this.supply(this.files.natives);
    // Objects of these two are made without `new`.
    for (const name of ["java/lang/String", "java/lang/Class"]) this.ready(name);
    this.threads.startMain();
    // A JVM does this early too. Reflection would otherwise start without its access to methods.
    this.ready("java/lang/reflect/Method");
    this.call("java/lang/System", "initPhase1()V");
    this.call("jdk/internal/misc/VM", "initLevel(I)V", 4);
  }

  supply(natives: Natives): void {
    for (const [owner, methods] of Object.entries(natives)) {
      for (const [name, native] of Object.entries(methods)) this.natives.set(`${owner}.${name}`, native);
    }
  }

  /** Calls the library's method of this name and descriptor, with the receiver first if it has one. */
  call<Result extends Value = Instance>(className: string, key: string, ...values: Value[]): Result {
    const method = this.ready(className).method(key);
    return (method.canBeOverridden && method.member.name !== "<init>" ? (values[0] as Instance).type.select(method) : method).run(...values) as Result;
  }

  /** `parameters` are the descriptors of the constructor's. */
  create(className: string, parameters = "", ...values: Value[]): Instance {
    const object = new (this.ready(className).Shape)();
    this.call(className, `<init>(${parameters})V`, object, ...values);
    return object;
  }

  raise(className: string, message?: string): never {
    throw message === undefined ? this.create(className) : this.create(className, STRING, this.string(message));
  }

  /** A class of the library, initialised. */
  ready(className: string): Class {
    const type = this.library.load(className);
    this.initialise(type);
    return type;
  }

  initialise(type: Class): void {
    if (type.isReady) return;
    if (type.hasFailed) this.raise("java/lang/NoClassDefFoundError", `Could not initialize class ${type}`);
    const { isSolution } = type.loader;
    try {
      type.isReady = true;
      if (isSolution) this.#runInitialisers(type);
      else this.meter.untimed(() => this.#runInitialisers(type));
    } catch (thrown) {
      this.isDamaged ||= !isSolution;
      [type.isReady, type.hasFailed] = [false, true];
      if (!(thrown instanceof Instance)) throw thrown;
      if (!isSolution) throw new Unsupported(`${type}, which threw ${thrown.type}`);
      throw thrown.type.isSubtypeOf(this.library.load("java/lang/Error")) ? thrown : this.create("java/lang/ExceptionInInitializerError", "Ljava/lang/Throwable;", thrown);
    }
  }

  mirrorOf(type: Class): Mirror {
    const fields = (): object => ({ reflected: type, $componentType: type.component ? this.mirrorOf(type.component) : null });
    return (type.mirror ??= Object.assign(new (this.library.load("java/lang/Class").Shape)(), fields())) as Mirror;
  }

  /** `type` is the array's own class. */
  newArray(type: Class, length: number): JavaArray {
    this.meter.allocate(this.#reserve(type, [length]));
    return this.#fill(type, [length], 0);
  }

  newTable(type: Class, lengths: number[]): JavaArray {
    this.meter.allocate(this.#reserve(type, lengths));
    const rows = lengths.slice(0, -1).reduce((product, length) => product * length, 1);
    if (rows > MOST_ROWS) throw new Unsupported(`new[${lengths.join("][")}]`);
    return rows < MANY_ROWS ? this.#fill(type, lengths, 0) : this.meter.untimed(() => this.#fill(type, lengths, 0));
  }

  /** An array around these elements, which are not copied. */
  arrayOf(component: string, data: Elements): JavaArray {
    return new (this.library.typeOf(component).arrayType.Shape)(data) as JavaArray;
  }

  string(text: string): Instance {
    const isNarrow = !/[\u0100-\uffff]/.test(text);
    const units = isNarrow ? new Int8Array(text.length) : new Uint16Array(text.length);
    for (let index = 0; index < text.length; index++) units[index] = text.charCodeAt(index);
    const string = new (this.library.load("java/lang/String").Shape)();
    string.$value = this.arrayOf("B", units instanceof Int8Array ? units : new Int8Array(units.buffer));
    string.$coder = isNarrow ? LATIN1 : UTF16;
    return string;
  }

  strings(texts: string[]): JavaArray {
    return this.arrayOf(STRING, texts.map((text) => this.string(text)));
  }

  text(string: Instance): string {
    const bytes = new Uint8Array((string.$value as JavaArray<Int8Array>).data);
    return textOf(string.$coder === LATIN1 ? bytes : new Uint16Array(bytes.buffer));
  }

  /** The one string with this text that literals share. If there is none yet, `first` becomes it. */
  intern(text: string, first?: Instance): Instance {
    const string = this.#interned.get(text) ?? first ?? this.string(text);
    this.#interned.set(text, string);
    return string;
  }

  #implement(method: Method): Callable {
    const { owner, member } = method;
    const key = [method.key, member.name].map((it) => `${owner.name}.${it}`).find((it) => this.natives.has(it));
    if (key && !owner.loader.isSolution) {
      this.usedNatives.add(key);
      const native = this.natives.get(key) as Callable;
      return resultOf(member.descriptor) === "Z" ? (...values) => Number(native(...values)) : native;
    }
    const code = member.code ?? readCode(owner.file!, member);
    if (code) return translate(this, method, code);
    if (member.name === "registerNatives" || member.name === "initIDs") return () => null;
    throw new Unsupported(String(member.name.startsWith("<") ? owner : method));
  }

  #runInitialisers(type: Class): void {
    const hasDefaults = ({ definition }: Class): boolean => definition.methods.some(({ flags }) => !(flags & (ABSTRACT | STATIC)));
    const initialiseInterfaces = ({ interfaces }: Class): void => {
      for (const it of interfaces) {
        initialiseInterfaces(it);
        if (hasDefaults(it)) this.initialise(it);
      }
    };
    for (const { flags, attributesAt, property } of type.fields) {
      const index = flags & STATIC && type.file!.attribute("ConstantValue", attributesAt)?.u2();
      const value = index ? type.file!.constant(index).value : undefined;
      if (value !== undefined) type.statics[property] = typeof value === "string" ? this.intern(value) : value;
    }
    if (type.superclass && !type.isInterface) {
      this.initialise(type.superclass);
      initialiseInterfaces(type);
    }
    type.methods.get("<clinit>()V")?.run();
  }

  /** The bytes of a table with these lengths, unless it cannot be made. */
  #reserve(type: Class, lengths: number[]): number {
    let [bytes, count] = [0, 1];
    for (const length of lengths) {
      if (length < 0) this.raise("java/lang/NegativeArraySizeException", String(length));
      bytes += count * bytesOf(type, length);
      count *= length;
      type = type.component!;
    }
    if (bytes > this.meter.heapBytes) this.raise("java/lang/OutOfMemoryError", "Java heap space");
    return bytes;
  }

  #fill(type: Class, lengths: number[], depth: number): JavaArray {
    const [length, primitive] = [lengths[depth], PRIMITIVES[type.component!.descriptor]];
    if (primitive) return new type.Shape(new primitive.Data(length) as unknown as Elements) as JavaArray;
    if (length > MOST_REFERENCES) throw new Unsupported(`new[${length}]`);
    const data = new Array<Value>(length).fill(null);
    if (depth + 1 < lengths.length) for (let index = 0; index < length; index++) data[index] = this.#fill(type.component!, lengths, depth + 1);
    return new type.Shape(data) as JavaArray;
  }
}
