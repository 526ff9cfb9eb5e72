// The instructions that compute a value from one or two others.
import type { Checks } from "../checks.ts";

interface Operator {
  takes: string;
  gives: string;
  /** `use` gives the name of a function that the expression may call. */
  write(operands: string[], use: (helper: keyof Checks | ((value: never) => unknown)) => string): string;
}

const operator = (takes: string, gives: string, write: Operator["write"]): Operator => ({ takes, gives, write });

const long = (expression: string): string => `BigInt.asIntN(64,${expression})`;
const float = (expression: string): string => `Math.fround(${expression})`;
const distance = (bits: string): string => `BigInt(${bits}&63)`;

const toInt = (value: number): number => Math.max(-(2 ** 31), Math.min(2 ** 31 - 1, value)) | 0;

function toLong(value: number): bigint {
  if (Number.isNaN(value)) return 0n;
  return value >= 2 ** 63 ? 2n ** 63n - 1n : BigInt(Math.trunc(Math.max(value, -(2 ** 63))));
}

/** Rounding to a double first would round twice. So the bits that a double has no room for are folded into one that it has. */
function toFloat(value: bigint): number {
  const isExact = BigInt.asIntN(54, value) === value || (value & 0x7ffn) === 0n;
  return Math.fround(Number(isExact ? value : (value & ~0x7ffn) | 0x800n));
}

export const OPERATORS = new Map(
  Object.entries({
    iadd: operator("II", "I", ([a, b]) => `${a}+${b}|0`),
    isub: operator("II", "I", ([a, b]) => `${a}-${b}|0`),
    imul: operator("II", "I", ([a, b]) => `Math.imul(${a},${b})`),
    idiv: operator("II", "I", ([a, b], use) => `${a}/(${b}||${use("divideByZero")}())|0`),
    irem: operator("II", "I", ([a, b], use) => `${a}%(${b}||${use("divideByZero")}())|0`),
    ineg: operator("I", "I", ([a]) => `0-${a}|0`),
    ishl: operator("II", "I", ([a, b]) => `${a}<<${b}`),
    ishr: operator("II", "I", ([a, b]) => `${a}>>${b}`),
    iushr: operator("II", "I", ([a, b]) => `${a}>>>${b}|0`),
    ladd: operator("JJ", "J", ([a, b]) => long(`${a}+${b}`)),
    lsub: operator("JJ", "J", ([a, b]) => long(`${a}-${b}`)),
    lmul: operator("JJ", "J", ([a, b]) => long(`${a}*${b}`)),
    ldiv: operator("JJ", "J", ([a, b], use) => long(`${a}/(${b}===0n?${use("divideByZero")}():${b})`)),
    lrem: operator("JJ", "J", ([a, b], use) => long(`${a}%(${b}===0n?${use("divideByZero")}():${b})`)),
    lneg: operator("J", "J", ([a]) => long(`-${a}`)),
    lshl: operator("JI", "J", ([a, b]) => long(`${a}<<${distance(b)}`)),
    lshr: operator("JI", "J", ([a, b]) => long(`${a}>>${distance(b)}`)),
    lushr: operator("JI", "J", ([a, b]) => long(`BigInt.asUintN(64,${a})>>${distance(b)}`)),
    fneg: operator("F", "F", ([a]) => `-${a}`),
    dneg: operator("D", "D", ([a]) => `-${a}`),
    i2l: operator("I", "J", ([a]) => `BigInt(${a})`),
    i2f: operator("I", "F", ([a]) => float(a)),
    i2d: operator("I", "D", ([a]) => a),
    i2b: operator("I", "I", ([a]) => `${a}<<24>>24`),
    i2c: operator("I", "I", ([a]) => `${a}&65535`),
    i2s: operator("I", "I", ([a]) => `${a}<<16>>16`),
    l2i: operator("J", "I", ([a]) => `Number(BigInt.asIntN(32,${a}))|0`),
    l2f: operator("J", "F", ([a], use) => `${use(toFloat)}(${a})`),
    l2d: operator("J", "D", ([a]) => `Number(${a})`),
    f2d: operator("F", "D", ([a]) => a),
    d2f: operator("D", "F", ([a]) => float(a)),
    lcmp: operator("JJ", "I", ([a, b]) => `${a}<${b}?-1:${a}>${b}?1:0`),
  }),
);

for (const [name, sign] of Object.entries({ and: "&", or: "|", xor: "^" })) {
  OPERATORS.set(`i${name}`, operator("II", "I", ([a, b]) => a + sign + b));
  OPERATORS.set(`l${name}`, operator("JJ", "J", ([a, b]) => long(a + sign + b)));
}

for (const [name, sign] of Object.entries({ add: "+", sub: "-", mul: "*", div: "/", rem: "%" })) {
  OPERATORS.set(`f${name}`, operator("FF", "F", ([a, b]) => float(a + sign + b)));
  OPERATORS.set(`d${name}`, operator("DD", "D", ([a, b]) => a + sign + b));
}

for (const [prefix, type] of Object.entries({ f: "F", d: "D" })) {
  OPERATORS.set(`${prefix}2i`, operator(type, "I", ([a], use) => `${use(toInt)}(${a})`));
  OPERATORS.set(`${prefix}2l`, operator(type, "J", ([a], use) => `${use(toLong)}(${a})`));
  // These two differ only for NaN.
  OPERATORS.set(`${prefix}cmpl`, operator(type + type, "I", ([a, b]) => `${a}>${b}?1:${a}===${b}?0:-1`));
  OPERATORS.set(`${prefix}cmpg`, operator(type + type, "I", ([a, b]) => `${a}<${b}?-1:${a}===${b}?0:1`));
}
