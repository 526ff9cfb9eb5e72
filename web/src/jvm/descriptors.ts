// Descriptors, such as `I` for int, `[J` for long[] and `(ILjava/lang/String;)V` for a method.

interface Primitive {
  name: string;
  wrapper: string;
  /** What holds an array of it. */
  Data: { new (length: number): ArrayBufferView & { length: number }; BYTES_PER_ELEMENT: number };
}

export const PRIMITIVES: Record<string, Primitive> = {
  Z: { name: "boolean", wrapper: "java/lang/Boolean", Data: Uint8Array },
  B: { name: "byte", wrapper: "java/lang/Byte", Data: Int8Array },
  C: { name: "char", wrapper: "java/lang/Character", Data: Uint16Array },
  S: { name: "short", wrapper: "java/lang/Short", Data: Int16Array },
  I: { name: "int", wrapper: "java/lang/Integer", Data: Int32Array },
  J: { name: "long", wrapper: "java/lang/Long", Data: BigInt64Array },
  F: { name: "float", wrapper: "java/lang/Float", Data: Float32Array },
  D: { name: "double", wrapper: "java/lang/Double", Data: Float64Array },
  V: { name: "void", wrapper: "java/lang/Void", Data: Uint8Array },
};

export const OBJECT = "Ljava/lang/Object;";
export const STRING = "Ljava/lang/String;";

export const isPrimitive = (type: string): boolean => type.length === 1;

/** How many slots of the stack, or local variables, a value takes. */
export const slotsOf = (type: string): number => (type === "J" || type === "D" ? 2 : type === "V" ? 0 : 1);

export const zeroOf = (type: string): 0 | 0n | null => (type === "J" ? 0n : isPrimitive(type) ? 0 : null);

export const parametersOf = (method: string): string[] => method.slice(1, method.indexOf(")")).match(/\[*(?:L[^;]+;|.)/g) ?? [];

export const resultOf = (method: string): string => method.slice(method.indexOf(")") + 1);

/** An array class is named by its descriptor. */
export const classNameOf = (type: string): string => (type.startsWith("L") ? type.slice(1, -1) : type);

export const descriptorOf = (className: string): string => (className.startsWith("[") ? className : `L${className};`);

/** The primitive type that a class wraps, if it wraps one. */
export const wrappedBy = (className: string): string | undefined => Object.keys(PRIMITIVES).find((type) => PRIMITIVES[type].wrapper === className);
