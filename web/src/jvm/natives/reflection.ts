// As much of reflection as the library and the harness need. `translate/refusals.ts` keeps a solution from the rest.
import { PUBLIC } from "../class-file.ts";
import type { Class, Method } from "../classes.ts";
import { isPrimitive, parametersOf, PRIMITIVES, resultOf, wrappedBy } from "../descriptors.ts";
import type { Machine, Mirror } from "../machine.ts";
import { Instance, type JavaArray, type Value } from "../values.ts";
import { type Natives, nothing } from "./natives.ts";

/** The flag that class files have for an old meaning of `invokespecial`. */
const SUPER = 0x20;
const CLASS = "Ljava/lang/Class;";

/** What a nested class's file says of it. A local class has no `outer`, and an anonymous one no `name` either. */
function nestingOf({ file, name }: Class): { outer?: string; name?: string; flags: number } | undefined {
  const cursor = file?.attribute("InnerClasses");
  const entry = cursor?.list(() => [cursor.u2(), cursor.u2(), cursor.u2(), cursor.u2()]).find(([inner]) => file!.className(inner) === name);
  return entry && { outer: file!.className(entry[1]), name: entry[2] ? file!.text(entry[2]) : undefined, flags: entry[3] };
}

export function reflectionNatives(vm: Machine): Natives {
  const mirror = (type?: Class): Mirror | null => (type ? vm.mirrorOf(type) : null);
  const named = ({ loader }: Class, name?: string): Mirror | null => (name === undefined ? null : vm.mirrorOf(loader.load(name)));
  const box = (type: string, value: Value): Value => (type === "V" ? null : isPrimitive(type) ? vm.call(PRIMITIVES[type].wrapper, `valueOf(${type})L${PRIMITIVES[type].wrapper};`, value) : value);
  const unbox = (type: string, value: Value): Value => {
    const held = isPrimitive(type) && wrappedBy((value as Instance).type.name);
    return held ? vm.call(PRIMITIVES[held].wrapper, `${PRIMITIVES[type].name}Value()${type}`, value) : value;
  };

  /** A `slot` is a place in the list of its class's methods. */
  function declared(kind: "Method" | "Constructor", { reflected: type }: Mirror, isPublicOnly: number): JavaArray {
    const objects = [...type.methods.values()].flatMap(({ member: { flags, name, descriptor } }, slot) => {
      if ((kind === "Method" ? name.startsWith("<") : name !== "<init>") || (isPublicOnly && !(flags & PUBLIC))) return [];
      const object = new (vm.ready(`java/lang/reflect/${kind}`).Shape)();
      const $parameterTypes = vm.arrayOf(CLASS, parametersOf(descriptor).map((it) => mirror(type.loader.typeOf(it))));
      const result = kind === "Method" && { $name: vm.intern(name), $returnType: mirror(type.loader.typeOf(resultOf(descriptor))) };
      return Object.assign(object, { $clazz: mirror(type), $slot: slot, $modifiers: flags, $parameterTypes, $exceptionTypes: vm.arrayOf(CLASS, []) }, result);
    });
    return vm.arrayOf(`Ljava/lang/reflect/${kind};`, objects);
  }

  /** Initialises its class too. */
  function methodOf({ $clazz, $slot }: Instance): Method {
    const type = ($clazz as Mirror).reflected;
    vm.initialise(type);
    return [...type.methods.values()][$slot as number];
  }

  function invoke(method: Method, receiver: Instance | null, values: JavaArray | null): Value {
    const { descriptor } = method.member;
    const unboxed = parametersOf(descriptor).map((type, index) => unbox(type, values!.data[index]));
    try {
      return box(resultOf(descriptor), method.isStatic ? method.run(...unboxed) : method.run(receiver, ...unboxed));
    } catch (thrown) {
      throw thrown instanceof Instance ? vm.create("java/lang/reflect/InvocationTargetException", "Ljava/lang/Throwable;", thrown) : thrown;
    }
  }

  function enclosingMethod({ reflected: type }: Mirror): JavaArray | null {
    const cursor = type.file?.attribute("EnclosingMethod");
    // Only the class is ever asked for.
    return cursor ? vm.arrayOf("Ljava/lang/Object;", [named(type, type.file!.className(cursor.u2())), null, null]) : null;
  }

  /** The class of a key that implements `Comparable` of that very class. A map's crowded bucket is sorted by such keys. */
  function comparableClassFor({ type }: Instance): Mirror | null {
    const signature = type.file?.attribute("Signature");
    return signature && type.file!.text(signature.u2()).includes(`;Ljava/lang/Comparable<${type.descriptor}>;`) ? mirror(type) : null;
  }

  function elementsOf(array: Instance | null): JavaArray["data"] {
    if (!array) return vm.checks.nullPointer();
    return array.type.component ? (array as JavaArray).data : vm.raise("java/lang/IllegalArgumentException", "Argument is not an array");
  }

  return {
    "java/lang/Class": {
      getPrimitiveClass: (name: Instance) => mirror(vm.library.typeOf(Object.keys(PRIMITIVES).find((it) => PRIMITIVES[it].name === vm.text(name))!)),
      forName0: (name: Instance) => mirror(vm.ready(vm.text(name).replaceAll(".", "/"))),
      initClassName: (self: Mirror) => (self.$name = vm.intern(String(self.reflected))),
      desiredAssertionStatus0: () => false,
      isArray: ({ reflected }: Mirror) => reflected.component !== undefined,
      isPrimitive: ({ reflected }: Mirror) => isPrimitive(reflected.descriptor),
      isInterface: ({ reflected }: Mirror) => reflected.isInterface,
      isHidden: () => false,
      isInstance: ({ reflected }: Mirror, object: Instance | null) => object !== null && object.type.isSubtypeOf(reflected),
      isAssignableFrom: ({ reflected }: Mirror, other: Mirror | null) => (other ?? vm.checks.nullPointer()).reflected.isSubtypeOf(reflected),
      getSuperclass: ({ reflected }: Mirror) => (reflected.isInterface ? null : mirror(reflected.superclass)),
      getModifiers: ({ reflected }: Mirror) => (nestingOf(reflected) ?? reflected.definition).flags & ~SUPER,
      getDeclaringClass0: ({ reflected }: Mirror) => named(reflected, nestingOf(reflected)?.outer),
      getSimpleBinaryName0: ({ reflected }: Mirror) => [nestingOf(reflected)?.name].map((name) => (name ? vm.intern(name) : null))[0],
      getEnclosingMethod0: enclosingMethod,
      getDeclaredMethods0: (self: Mirror, isPublicOnly: number) => declared("Method", self, isPublicOnly),
      getDeclaredConstructors0: (self: Mirror, isPublicOnly: number) => declared("Constructor", self, isPublicOnly),
      // Only `Unsafe` is given such a field.
      getDeclaredField: ($clazz: Mirror, $name: Instance) => Object.assign(new (vm.ready("java/lang/reflect/Field").Shape)(), { $clazz, $name }),
    },
    // They would parse generic types.
    "java/util/HashMap": { comparableClassFor: (key: Instance | null) => key && comparableClassFor(key) },
    "java/util/concurrent/ConcurrentHashMap": { comparableClassFor },
    // It would use method handles, only to initialise a class.
    "jdk/internal/access/SharedSecrets": { "<clinit>": nothing, ensureClassInitialized: ({ reflected }: Mirror) => vm.initialise(reflected) },
    // Every caller is trusted, as `java.lang.Object` would be.
    "jdk/internal/reflect/Reflection": { getCallerClass: () => mirror(vm.library.load("java/lang/Object")) },
    "java/lang/reflect/Method": { setAccessible: nothing, invoke: (method: Instance, receiver: Instance | null, values: JavaArray | null) => invoke(methodOf(method), receiver, values) },
    "java/lang/reflect/Constructor": {
      setAccessible: nothing,
      newInstance(constructor: Instance, values: JavaArray | null): Instance {
        const method = methodOf(constructor);
        const object = new method.owner.Shape();
        invoke(method, object, values);
        return object;
      },
    },
    "java/lang/reflect/Array": {
      newArray: (component: Mirror | null, length: number) => vm.newArray((component ?? vm.checks.nullPointer()).reflected.arrayType, length),
      getLength: (array: Instance | null) => elementsOf(array).length,
      get(array: Instance, index: number): Value {
        const data = elementsOf(array);
        return index >>> 0 < data.length ? box(array.type.component!.descriptor, data[index]) : vm.raise("java/lang/ArrayIndexOutOfBoundsException");
      },
    },
  };
}
