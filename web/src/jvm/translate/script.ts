// The JavaScript of one method while it is written, and what the operand stack holds at that point.
//
// Local variable 3 is `l3`, and slot 3 of the stack is `s3`. A local or a constant that is pushed is only remembered, so
// `iload_1, iconst_2, imul` is one statement. A slot never stands for the variable of a higher one.
import { slotsOf } from "../descriptors.ts";
import type { Callable } from "../values.ts";

/** The second slot of a `long` or a `double`. */
const UPPER_HALF = "";

export class Script {
  #text = "";
  #stack: string[] = [];
  #deepest = 0;
  readonly #locals = new Set<string>();
  readonly #links = new Map<unknown, string>();

  get depth(): number {
    return this.#stack.length;
  }

  write(text: string): void {
    this.#text += text;
  }

  /** A name by which the script can use an object of ours. No name or text from a class file goes into it as it is. */
  link(value: object): string {
    const name = this.#links.get(value) ?? `k${this.#links.size}`;
    this.#links.set(value, name);
    return name;
  }

  local(index: number): string {
    this.#locals.add(`l${index}`);
    return `l${index}`;
  }

  /** Goes on at a place that jumps lead to, where each slot is in its own variable. */
  enter(depth: number): void {
    this.#stack = [];
    while (this.depth < depth) this.push(`s${this.depth}`, "I");
  }

  /** `atom` is a variable or a constant. */
  push(atom: string, type: string): void {
    this.#stack.push(atom);
    if (slotsOf(type) === 2) this.#stack.push(UPPER_HALF);
    this.#deepest = Math.max(this.#deepest, this.depth);
  }

  pop(type: string): string {
    if (slotsOf(type) === 2) this.#stack.pop();
    return this.#stack.pop()!;
  }

  /** Pops values that were pushed in this order. */
  popAll(types: ArrayLike<string>): string[] {
    const atoms: string[] = [];
    for (let index = types.length - 1; index >= 0; index--) atoms[index] = this.pop(types[index]);
    return atoms;
  }

  /** Evaluates an expression now, and pushes its value if it has one. */
  compute(expression: string, type: string): void {
    if (type === "V") return this.write(`${expression};`);
    this.write(`s${this.depth}=${expression};`);
    this.push(`s${this.depth}`, type);
  }

  /** Moves slots into their own variables: all before a jump, and before a local changes those that stand for it. */
  settle(local?: string): void {
    for (let slot = 0; slot < this.depth; slot++) {
      const atom = this.#stack[slot];
      if (atom !== UPPER_HALF && (local ?? atom) === atom && atom !== `s${slot}`) this.write(`${(this.#stack[slot] = `s${slot}`)}=${atom};`);
    }
  }

  /** Copies the top `count` slots to below the `skipped` that are under them. */
  duplicate(count: number, skipped: number): void {
    if (skipped === 0) return this.#stack.slice(-count).forEach((atom) => this.push(atom, "I"));
    this.settle();
    const [top, bottom] = [this.depth, this.depth - count - skipped];
    for (let slot = top - 1; slot >= bottom; slot--) this.write(`s${slot + count}=s${slot};`);
    for (let index = 0; index < count; index++) this.write(`s${bottom + index}=s${top + index};`);
    this.enter(top + count);
  }

  /** `name` is for profiles and traces. */
  build(name: string, parameters: string[]): Callable {
    const slots = Array.from({ length: this.#deepest + 1 }, (_, slot) => `s${slot}`);
    const body = `var ${["data", "line", ...slots, ...this.#locals]};${this.#text}`;
    // The parentheses have it compiled at once, and not scanned twice.
    return new Function(...this.#links.values(), `"use strict";return(function $${name.replace(/\W/g, "_")}(${parameters}){${body}})`)(...this.#links.keys());
  }
}
