// Reads a class file, as chapter 4 of the Java Virtual Machine Specification describes it.
import { Unsupported } from "./values.ts";

export const [PUBLIC, PRIVATE, PROTECTED, STATIC, FINAL, INTERFACE, ABSTRACT] = [0x1, 0x2, 0x4, 0x8, 0x10, 0x200, 0x400];

/** A field or a method, as its class declares it. */
export interface Member {
  flags: number;
  name: string;
  descriptor: string;
  /** Where its attributes are in the class file. */
  attributesAt?: number;
}

/** A field or a method, as code names it. */
export interface Reference {
  owner: string;
  name: string;
  descriptor: string;
}

/** An entry of the constant pool. A method's type is a `value` too: its descriptor. */
export interface Constant {
  value?: number | bigint | string;
  /** The descriptor of the value's type. */
  type?: string;
  className?: string;
  reference?: Reference;
  /** For a method handle, the instruction that it stands for. */
  access?: string;
  /** For a call site, the method that would link it and the arguments of that. */
  bootstrap?: Constant[];
}

const TAGS = { utf8: 1, int: 3, float: 4, long: 5, double: 6, class: 7, string: 8, field: 9, method: 10, interfaceMethod: 11, handle: 15, methodType: 16, callSite: 18 };
/** The bytes that follow each tag. */
const SIZES = [0, 0, 0, 4, 4, 8, 8, 2, 2, 4, 4, 4, 4, 0, 0, 3, 2, 4, 4, 2, 2];
const ACCESSES = ["", "getfield", "getstatic", "putfield", "putstatic", "invokevirtual", "invokestatic", "invokespecial", "new", "invokeinterface"];

export class Cursor {
  constructor(
    private readonly bytes: Uint8Array,
    public at = 0,
  ) {}

  u1(): number {
    return this.bytes[this.at++];
  }

  u2(): number {
    return (this.u1() << 8) | this.u1();
  }

  i4(): number {
    return (this.u2() << 16) | this.u2();
  }

  take(length: number): Uint8Array {
    return this.bytes.subarray(this.at, (this.at += length));
  }

  /** A count, and that many items. */
  list<Item>(read: () => Item): Item[] {
    const items = [];
    for (let left = this.u2(); left > 0; left--) items.push(read());
    return items;
  }

  /** Java's own UTF-8, in which each sequence is one `char`. */
  text(): string {
    const units = [];
    for (const end = this.u2() + this.at; this.at < end; ) {
      const first = this.u1();
      if (first < 0x80) units.push(first);
      else if (first < 0xe0) units.push(((first & 0x1f) << 6) | (this.u1() & 0x3f));
      else units.push(((first & 0xf) << 12) | ((this.u1() & 0x3f) << 6) | (this.u1() & 0x3f));
    }
    return textOf(units);
  }
}

/** The string of these UTF-16 units, which need not be well formed. */
export function textOf(units: number[] | Uint8Array | Uint16Array): string {
  const MOST_ARGUMENTS = 1024;
  if (units.length <= MOST_ARGUMENTS) return String.fromCharCode.apply(null, units as number[]);
  return textOf(units.slice(0, units.length >> 1)) + textOf(units.slice(units.length >> 1));
}

export class ClassFile {
  readonly flags: number;
  readonly name: string;
  readonly superName?: string;
  readonly interfaceNames: string[];
  readonly fields: Member[];
  readonly methods: Member[];
  readonly #attributesAt: number;
  /** Where each constant's tag is. A constant is read only if it is used. */
  readonly #places = [0];
  readonly #texts: string[];

  constructor(private readonly bytes: Uint8Array) {
    const cursor = new Cursor(bytes, 8);
    for (const count = cursor.u2(); this.#places.length < count; ) {
      this.#places.push(cursor.at);
      const tag = cursor.u1();
      const size = tag === TAGS.utf8 ? cursor.u2() : SIZES[tag];
      cursor.at += size;
      if (tag === TAGS.long || tag === TAGS.double) this.#places.push(0);
    }
    this.#texts = new Array(this.#places.length);
    const member = (): Member => {
      const found = { flags: cursor.u2(), name: this.text(cursor.u2()), descriptor: this.text(cursor.u2()), attributesAt: cursor.at };
      this.#seek(cursor);
      return found;
    };
    this.flags = cursor.u2();
    this.name = this.className(cursor.u2())!;
    this.superName = this.className(cursor.u2());
    this.interfaceNames = cursor.list(() => this.className(cursor.u2())!);
    this.fields = cursor.list(member);
    this.methods = cursor.list(member);
    this.#attributesAt = cursor.at;
  }

  text(index: number): string {
    return (this.#texts[index] ??= this.#entry(index).text());
  }

  /** `undefined` for the index 0. */
  className(index: number): string | undefined {
    return index === 0 ? undefined : this.text(this.#entry(index).u2());
  }

  /** The body of an attribute, from the list at `listAt` or else from the class's own. */
  attribute(name: string, listAt = this.#attributesAt): Cursor | undefined {
    const cursor = new Cursor(this.bytes, listAt);
    return this.#seek(cursor, name) ? cursor : undefined;
  }

  nameAndType(index: number): Omit<Reference, "owner"> {
    const entry = this.#entry(index);
    return { name: this.text(entry.u2()), descriptor: this.text(entry.u2()) };
  }

  constant(index: number): Constant {
    const [tag, entry] = [this.bytes[this.#places[index]], this.#entry(index)];
    const view = (): DataView => new DataView(this.bytes.buffer, this.bytes.byteOffset + entry.at);
    switch (tag) {
      case TAGS.int:
        return { type: "I", value: entry.i4() };
      case TAGS.float:
        return { type: "F", value: view().getFloat32(0) };
      case TAGS.long:
        return { type: "J", value: view().getBigInt64(0) };
      case TAGS.double:
        return { type: "D", value: view().getFloat64(0) };
      case TAGS.string:
      case TAGS.methodType:
        return { type: "Ljava/lang/String;", value: this.text(entry.u2()) };
      case TAGS.class:
        return { className: this.className(index) };
      case TAGS.field:
      case TAGS.method:
      case TAGS.interfaceMethod:
        return { reference: { owner: this.className(entry.u2())!, ...this.nameAndType(entry.u2()) } };
      case TAGS.handle:
        return { access: ACCESSES[entry.u1()], ...this.constant(entry.u2()) };
      case TAGS.callSite:
        return { bootstrap: this.#bootstrap(entry.u2()), reference: { owner: this.name, ...this.nameAndType(entry.u2()) } };
    }
    throw new Unsupported(`a constant with the tag ${tag}`);
  }

  #entry(index: number): Cursor {
    return new Cursor(this.bytes, this.#places[index] + 1);
  }

  #bootstrap(index: number): Constant[] {
    const cursor = this.attribute("BootstrapMethods")!;
    const all = cursor.list(() => [cursor.u2(), ...cursor.list(() => cursor.u2())]);
    return all[index].map((constant) => this.constant(constant));
  }

  /** Moves into the attribute of this name, and says whether there is one. If not, moves past the list. */
  #seek(cursor: Cursor, name?: string): boolean {
    for (let left = cursor.u2(); left > 0; left--) {
      const nameIndex = cursor.u2();
      const length = cursor.i4();
      if (name !== undefined && this.text(nameIndex) === name) return true;
      cursor.at += length;
    }
    return false;
  }
}
