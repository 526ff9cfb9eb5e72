// The form of the methods that are written in JavaScript.

/** Takes the receiver first, if there is one. It may return `true` or `false` for a `boolean`. */
export type Native = (...values: never[]) => unknown;

/** By class, and then by name or by name and descriptor. One whose method has bytecode replaces that. */
export type Natives = Record<string, Record<string, Native>>;

export const nothing = (): null => null;
