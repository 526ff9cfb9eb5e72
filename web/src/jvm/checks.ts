// What translated code calls: the checks that throw Java's exceptions, and the lookups whose results prototypes keep.
import type { Class, Method } from "./classes.ts";
import type { Machine } from "./machine.ts";
import { type Callable, type Elements, Instance, type JavaArray, type Value } from "./values.ts";

export type Checks = ReturnType<typeof checksOf>;

export function checksOf(vm: Machine) {
  return {
    nullPointer: (): never => vm.raise("java/lang/NullPointerException"),
    divideByZero: (): never => vm.raise("java/lang/ArithmeticException", "/ by zero"),
    badIndex: (index: number, data: Elements): never => vm.raise("java/lang/ArrayIndexOutOfBoundsException", `Index ${index} out of bounds for length ${data.length}`),
    badCast: (object: Instance, type: Class): never => vm.raise("java/lang/ClassCastException", `class ${object.type} cannot be cast to class ${type}`),
    initialise: (type: Class): void => vm.initialise(type),
    newArray: (type: Class, length: number): JavaArray => vm.newArray(type, length),
    newTable: (type: Class, lengths: number[]): JavaArray => vm.newTable(type, lengths),

    storable(array: JavaArray, value: Instance | null): Instance | null {
      const component = array.type.component!;
      if (value === null || value.type === component || value.type.isSubtypeOf(component)) return value;
      return vm.raise("java/lang/ArrayStoreException", String(value.type));
    },

    classify: ({ type }: Instance, other: Class): boolean => (type.Shape.prototype[other.marker] = type.isSubtypeOf(other)),
    select: ({ type }: Instance, called: Method): Callable => (type.Shape.prototype[called.selector] = type.select(called).implemented()),

    /** Lets only Java's exceptions reach Java's handlers. A solution's `method` adds its line to the trace. */
    caught(thrown: object, method?: Method, line?: number, parameters?: Value[]): Instance {
      if (method) vm.traces.add(thrown, method, line, parameters);
      if (thrown instanceof Instance) return thrown;
      throw thrown;
    },
  };
}
