// Objects, strings, arrays and exceptions.
import { isPrimitive, STRING } from "../descriptors.ts";
import type { Machine } from "../machine.ts";
import { bytesOf } from "../meter.ts";
import type { Instance, JavaArray, Value } from "../values.ts";
import { type Natives, nothing } from "./natives.ts";

/** Copying fewer elements than this one by one is quicker than making a view. */
const SHORT_COPY = 32;

/** How many elements two runs begin with in common, or -1 if all. As in Java, NaN is itself and 0 is not -0. */
function mismatch({ data: left }: JavaArray, leftFrom: number, { data: right }: JavaArray, rightFrom: number, length: number): number {
  for (let at = 0; at < length; at++) if (!Object.is(left[leftFrom + at], right[rightFrom + at])) return at;
  return -1;
}

export function languageNatives(vm: Machine): Natives {
  let lastHash = 1;
  const hashOf = (object: Instance): number => (object.hash ||= lastHash = (lastHash * 48271) % 0x3fffffdd);

  function clone(object: Instance): Instance {
    const { type } = object;
    if (type.component) {
      const { data } = object as JavaArray<Value[]>;
      vm.meter.allocate(bytesOf(type, data.length));
      return new type.Shape(data.slice());
    }
    if (!type.isSubtypeOf(vm.library.load("java/lang/Cloneable"))) vm.raise("java/lang/CloneNotSupportedException", String(type));
    return Object.assign(new type.Shape(), object, { hash: 0 });
  }

  function arraycopy(source: JavaArray | null, from: number, target: JavaArray | null, to: number, length: number): void {
    if (source === null || target === null) return vm.checks.nullPointer();
    const [sent, wanted] = [source.type.component, target.type.component];
    if (!sent || !wanted || (sent !== wanted && (isPrimitive(sent.descriptor) || isPrimitive(wanted.descriptor)))) vm.raise("java/lang/ArrayStoreException", "arraycopy: type mismatch");
    const [{ data: elements }, { data: places }] = [source, target];
    if (from < 0 || to < 0 || length < 0 || from + length > elements.length || to + length > places.length) {
      vm.raise("java/lang/ArrayIndexOutOfBoundsException", `arraycopy: ${length} elements from index ${from} of ${elements.length} to index ${to} of ${places.length}`);
    }
    if (length >= SHORT_COPY && ArrayBuffer.isView(elements)) (places as Int8Array).set((elements as unknown as Int8Array).subarray(from, from + length), to);
    else if (sent !== wanted && !sent.isSubtypeOf(wanted)) for (let at = 0; at < length; at++) places[to + at] = vm.checks.storable(target, elements[from + at] as Instance);
    else if (from < to) for (let at = length - 1; at >= 0; at--) places[to + at] = elements[from + at];
    else for (let at = 0; at < length; at++) places[to + at] = elements[from + at];
  }

  function stackTrace(thrown: Instance): JavaArray {
    const elements = vm.traces.of(thrown).frames.map(({ method, file, line }) => {
      const texts = [String(method.owner), method.member.name, file].map((text) => vm.string(text));
      return vm.create("java/lang/StackTraceElement", `${STRING.repeat(3)}I`, ...texts, line);
    });
    return vm.arrayOf("Ljava/lang/StackTraceElement;", elements);
  }

  return {
    "java/lang/Object": { getClass: ({ type }: Instance) => type.mirror ?? vm.mirrorOf(type), hashCode: hashOf, clone, notify: nothing, notifyAll: nothing },
    "java/lang/System": { arraycopy, identityHashCode: (object: Instance | null) => (object ? hashOf(object) : 0) },
    "java/lang/String": { intern: (string: Instance) => vm.intern(vm.text(string), string) },
    "java/lang/StringUTF16": { isBigEndian: () => false },
    "java/lang/Throwable": { "fillInStackTrace(I)Ljava/lang/Throwable;": (thrown: Instance) => thrown, getOurStackTrace: stackTrace },
    "java/lang/NullPointerException": { getExtendedNPEMessage: nothing },
    // No reference is ever cleared but by hand, so the thread that would queue them is not started.
    "java/lang/ref/Reference": {
      "<clinit>": nothing,
      refersTo0: (reference: Instance, object: Value) => reference.$referent === object,
      clear0: (reference: Instance) => (reference.$referent = null),
    },
    // It would read arrays as raw memory.
    "jdk/internal/util/ArraysSupport": { mismatch: (...values: Parameters<typeof mismatch> | [JavaArray, JavaArray, number]) => (values.length === 5 ? mismatch(...values) : mismatch(values[0], 0, values[1], 0, values[2])) },
  };
}
