// How Java's values look in JavaScript, and the two things that end a run without being Java's exceptions.
import type { Class } from "./classes.ts";

/** A `long` is a `bigint`. Every other primitive is a number, and so a `boolean` is 0 or 1. */
export type Value = number | bigint | Instance | null;

/** A field's property is its name after a `$`. */
export type Fields = Record<`$${string}`, Value>;

/** A Java object. An exception is thrown as it is. */
export class Instance {
  [field: `$${string}`]: Value;
  declare readonly type: Class;
  /** Its identity hash, or 0 until that is asked for. */
  declare hash: number;
}

/** A typed array for a primitive type, and else a plain one. */
export interface Elements<Element = Value> {
  [index: number]: Element;
  readonly length: number;
}

export interface JavaArray<Data = Elements> extends Instance {
  data: Data;
}

/** A method as a function. The receiver, if there is one, is its first argument. */
export type Callable = (...values: Value[]) => Value;

/** What this machine lacks, named as in code, since users of any language see it. Java cannot catch it. */
export class Unsupported extends Error {}

/** Ends a run at once: `System.exit` with its status, or a limit. */
export class Halt {
  constructor(readonly cause: number | "timeout" | "hoarding" | "memory") {}
}
