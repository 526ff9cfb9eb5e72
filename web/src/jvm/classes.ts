// Classes with their fields and methods, and the rules by which a name finds one (chapter 5 of the specification).
import type { Code } from "./bytecode.ts";
import { ABSTRACT, ClassFile, FINAL, INTERFACE, type Member, PRIVATE, PROTECTED, PUBLIC, STATIC } from "./class-file.ts";
import { classNameOf, descriptorOf, isPrimitive, PRIMITIVES, zeroOf } from "./descriptors.ts";
import type { Pack } from "./pack.ts";
import { type Callable, type Elements, type Fields, Instance, Unsupported, type Value } from "./values.ts";

/** What a class file says, or the same of a class that has none. A method of such a class brings its code. */
export interface Definition {
  flags: number;
  name: string;
  superName?: string;
  interfaceNames: string[];
  fields: Member[];
  methods: (Member & { code?: Code })[];
}

export interface Field extends Member {
  owner: Class;
  property: keyof Fields;
}

const WITHOUT_MEMBERS = { flags: PUBLIC | FINAL | ABSTRACT, interfaceNames: [], fields: [], methods: [] };

let lastId = 0;

export class Method {
  /** The property under which a prototype keeps what a virtual call of this method selects. */
  readonly selector = `v${++lastId}`;
  /** Set once it is translated. */
  implementation?: Callable;

  constructor(
    readonly owner: Class,
    readonly member: Definition["methods"][number],
  ) {}

  get key(): string {
    return this.member.name + this.member.descriptor;
  }

  get isStatic(): boolean {
    return (this.member.flags & STATIC) !== 0;
  }

  get canBeOverridden(): boolean {
    return !(this.member.flags & (PRIVATE | STATIC | FINAL) || this.owner.definition.flags & FINAL);
  }

  /** Translates the method. Its translation then takes the place of this function. */
  run(...values: Value[]): Value {
    return this.implemented()(...values);
  }

  implemented(): Callable {
    return (this.implementation ??= this.run = this.owner.loader.implement(this));
  }

  toString(): string {
    return `${this.owner}.${this.member.name}`;
  }
}

export class Class {
  readonly name: string;
  readonly superclass?: Class;
  readonly interfaces: Class[];
  /** Itself too. */
  readonly supertypes = new Set<Class>([this]);
  /** The property under which a prototype keeps whether its objects are of this class. */
  readonly marker = `i${++lastId}`;
  /** Those of its superclasses too. */
  readonly instanceFields: Field[];
  readonly fields: Field[] = [];
  readonly statics: Fields = {};
  /** Whether its initialiser has begun, and has not failed. */
  isReady = false;
  hasFailed = false;
  /** Its `java.lang.Class`, once that is asked for. */
  mirror?: Instance;
  #methods?: Map<string, Method>;
  #Shape?: new (data?: Elements) => Instance;
  #arrayType?: Class;

  constructor(
    readonly loader: Loader,
    readonly definition: Definition,
    readonly descriptor = descriptorOf(definition.name),
    readonly component?: Class,
  ) {
    this.name = definition.name;
    this.superclass = definition.superName === undefined ? undefined : loader.load(definition.superName);
    this.interfaces = definition.interfaceNames.map((name) => loader.load(name));
    for (const parent of [this.superclass, ...this.interfaces]) parent?.supertypes.forEach((it) => this.supertypes.add(it));
    this.instanceFields = [...(this.superclass?.instanceFields ?? [])];
    for (const member of definition.fields) {
      let property: keyof Fields = `$${member.name.replace(/\W/g, (sign) => `$${sign.charCodeAt(0)}$`)}`;
      // A field may hide one of a superclass.
      while (!(member.flags & STATIC) && this.instanceFields.some((it) => it.property === property)) property = `${property}$`;
      const field = { ...member, owner: this, property };
      this.fields.push(field);
      if (!(member.flags & STATIC)) this.instanceFields.push(field);
    }
    this.reset();
  }

  get file(): ClassFile | undefined {
    return this.definition instanceof ClassFile ? this.definition : undefined;
  }

  get isInterface(): boolean {
    return (this.definition.flags & INTERFACE) !== 0;
  }

  /** Those that it declares, by name and descriptor. */
  get methods(): Map<string, Method> {
    return (this.#methods ??= new Map(this.definition.methods.map((member) => [member.name + member.descriptor, new Method(this, member)])));
  }

  /** Makes an object whose fields are 0, or an array around its `data`. */
  get Shape(): new (data?: Elements) => Instance {
    if (this.#Shape) return this.#Shape;
    const fields = this.instanceFields.map(({ property, descriptor }) => `this.${property}=${descriptor === "J" ? "0n" : zeroOf(descriptor)};`);
    const Shape = new Function("data", `this.hash=0;${this.component ? "this.data=data" : fields.join("")}`);
    Shape.prototype = Object.assign(Object.create(Instance.prototype), { type: this });
    return (this.#Shape = Shape as new () => Instance);
  }

  get arrayType(): Class {
    const [name, interfaceNames] = [`[${this.descriptor}`, ["java/lang/Cloneable", "java/io/Serializable"]];
    return (this.#arrayType ??= new Class(this.loader, { ...WITHOUT_MEMBERS, name, superName: "java/lang/Object", interfaceNames }, name, this));
  }

  /** Makes it as it was before its initialiser ran. */
  reset(): void {
    this.isReady = this.hasFailed = false;
    for (const { flags, property, descriptor } of this.fields) if (flags & STATIC) this.statics[property] = zeroOf(descriptor);
    if (this.mirror) this.mirror.$enumConstants = this.mirror.$enumConstantDirectory = null;
  }

  isSubtypeOf(other: Class): boolean {
    return this.component && other.component ? this.component.isSubtypeOf(other.component) : this.supertypes.has(other);
  }

  field(name: string): Field {
    const found = this.#findField(name);
    if (!found) throw new Unsupported(`${this}.${name}`);
    return found;
  }

  /** The method that code means by this name and descriptor. */
  method(key: string): Method {
    const found = this.#findInClasses(key) ?? this.#findInInterfaces(key);
    if (!found) throw new Unsupported(`${this}.${key}`);
    return found;
  }

  /** The method that a virtual call of `called` runs on an object of this class. */
  select(called: Method): Method {
    const found = this.#override(called);
    return found.owner.isInterface ? (this.#findInInterfaces(called.key) ?? found) : found;
  }

  /** As Java writes its name. */
  toString(): string {
    return this.name.replaceAll("/", ".");
  }

  #findField(name: string): Field | undefined {
    let found = this.fields.find((it) => it.name === name);
    for (const parent of [...this.interfaces, this.superclass]) found ??= parent && parent.#findField(name);
    return found;
  }

  #findInClasses(key: string): Method | undefined {
    return this.methods.get(key) ?? (this.superclass && this.superclass.#findInClasses(key));
  }

  /** Of the declarations that no subinterface overrides, the one with a body. */
  #findInInterfaces(key: string): Method | undefined {
    const declared = [...this.supertypes].flatMap((it) => (it.isInterface && it.methods.get(key)) || []);
    const inherited = declared.filter(({ member }) => !(member.flags & (PRIVATE | STATIC)));
    const latest = inherited.filter((it) => !inherited.some((other) => other !== it && other.owner.isSubtypeOf(it.owner)));
    return latest.find(({ member }) => !(member.flags & ABSTRACT)) ?? latest[0];
  }

  #override(called: Method): Method {
    if (this === called.owner) return called;
    const [inherited, own] = [this.superclass ? this.superclass.#override(called) : called, this.methods.get(called.key)];
    const packageOf = ({ name }: Class): string => name.slice(0, name.lastIndexOf("/") + 1);
    const isVisible = inherited.member.flags & (PUBLIC | PROTECTED) || packageOf(inherited.owner) === packageOf(this);
    return own && isVisible && !(own.member.flags & (PRIVATE | STATIC)) ? own : inherited;
  }
}

/** The classes of one pack: the library, or a solution with the library as its `parent`. */
export class Loader {
  readonly classes = new Map<string, Class>();
  readonly #primitives = new Map<string, Class>();

  constructor(
    readonly pack: Pack,
    readonly implement: (method: Method) => Callable,
    readonly parent?: Loader,
  ) {}

  get isSolution(): boolean {
    return this.parent !== undefined;
  }

  has(name: string): boolean {
    return this.pack.has(name) || Boolean(this.parent?.has(name));
  }

  load(name: string): Class {
    if (name.startsWith("[")) return this.typeOf(name.slice(1)).arrayType;
    const known = this.classes.get(name);
    if (known) return known;
    const bytes = this.pack.get(name);
    if (bytes) return this.define(new ClassFile(bytes));
    if (!this.parent) throw new Unsupported(name.replaceAll("/", "."));
    return this.parent.load(name);
  }

  define(definition: Definition): Class {
    const type = new Class(this, definition);
    this.classes.set(type.name, type);
    return type;
  }

  typeOf(descriptor: string): Class {
    if (!isPrimitive(descriptor)) return this.load(classNameOf(descriptor));
    if (this.parent) return this.parent.typeOf(descriptor);
    const type = this.#primitives.get(descriptor) ?? new Class(this, { ...WITHOUT_MEMBERS, name: PRIMITIVES[descriptor].name }, descriptor);
    this.#primitives.set(descriptor, type);
    return type;
  }
}
