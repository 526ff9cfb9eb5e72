// The library's access to fields by their offsets, on which its atomic and concurrent classes rest. There is no raw
// memory: an offset is an index, either into an array of objects or into the list of the fields that were asked for.
import type { Machine, Mirror } from "../machine.ts";
import { type Instance, type JavaArray, Unsupported, type Value } from "../values.ts";
import { type Natives, nothing } from "./natives.ts";

export function unsafeNatives(vm: Machine): Natives {
  const properties: string[] = [];
  const offsetOf = ({ reflected }: Mirror, name: Instance): bigint => BigInt(properties.push(reflected.field(vm.text(name)).property) - 1);

  function placeOf(object: Instance | null, offset: bigint): [holder: Record<string, Value>, key: string | number] {
    const holder = (object as JavaArray | null)?.data ?? object;
    if (!holder || ArrayBuffer.isView(holder)) throw new Unsupported("raw memory");
    return [holder as unknown as Record<string, Value>, holder === object ? properties[Number(offset)] : Number(offset)];
  }

  function get(_: Instance, object: Instance | null, offset: bigint): Value {
    const [holder, key] = placeOf(object, offset);
    return holder[key];
  }

  function put(_: Instance, object: Instance | null, offset: bigint, value: Value): void {
    const [holder, key] = placeOf(object, offset);
    holder[key] = value;
  }

  function compareAndSet(unsafe: Instance, object: Instance | null, offset: bigint, expected: Value, value: Value): boolean {
    const isExpected = get(unsafe, object, offset) === expected;
    if (isExpected) put(unsafe, object, offset, value);
    return isExpected;
  }

  const accessors = ["Int", "Long", "Reference"].flatMap((type) => Object.entries({ [`get${type}Volatile`]: get, [`put${type}Volatile`]: put, [`compareAndSet${type}`]: compareAndSet }));
  return {
    // It rests on method handles instead, which this machine lacks. javac needs this much of it.
    "java/util/concurrent/atomic/AtomicBoolean": { "<clinit>": nothing, getAndSet: (flag: Instance, value: number) => ([flag.$value, (flag.$value = value)])[0] },
    "jdk/internal/misc/Unsafe": {
      ...Object.fromEntries(accessors),
      arrayBaseOffset0: () => 0,
      arrayIndexScale0: () => 1,
      objectFieldOffset0: (_: Instance, field: Instance) => offsetOf(field.$clazz as Mirror, field.$name as Instance),
      objectFieldOffset1: (_: Instance, owner: Mirror, name: Instance) => offsetOf(owner, name),
      storeFence: nothing,
    },
  };
}
