// Turns a method's jumps into nested loops and labelled blocks, since JavaScript has no `goto`.
//
// A jump back becomes a `continue` of the loop that starts at its target, and a jump ahead a `break` out of the block
// that ends there. That is enough for all that javac writes, as Java has no way into the middle of a loop.
import type { Code, Handler, Instruction } from "../bytecode.ts";
import { Unsupported } from "../values.ts";

/** Instructions that are entered only at the first, and that have the same handlers. */
export interface Section {
  start: number;
  end: number;
  instructions: Instruction[];
  handlers: Handler[];
}

export interface Scope {
  start: number;
  end: number;
  isLoop: boolean;
}

export function sectionsOf({ instructions, handlers }: Code): Section[] {
  const starts = new Set([0]);
  for (const { targets } of instructions) for (const target of targets) starts.add(target);
  for (const { start, end, target } of handlers) starts.add(start).add(end).add(target);
  const sections: Section[] = [];
  for (const instruction of instructions) {
    const { at } = instruction;
    if (starts.has(at)) {
      if (at > 0) sections[sections.length - 1].end = at;
      // A `finally` also guards its own first instructions, which cannot throw here.
      const guards = ({ start, end, target }: Handler): boolean => start <= at && at < end && !(start <= target && target <= at);
      sections.push({ start: at, end: Infinity, instructions: [], handlers: handlers.filter(guards) });
    }
    sections[sections.length - 1].instructions.push(instruction);
  }
  return sections;
}

/** In the order in which they open. No two overlap, unless one holds the other. */
export function scopesOf(sections: Section[]): Scope[] {
  const [loopsByStart, blocksByEnd] = [new Map<number, Scope>(), new Map<number, Scope>()];
  for (const { start, end, instructions, handlers } of sections) {
    const jump = (target: number): void => {
      if (target <= start) loopsByStart.set(target, { start: target, end, isLoop: true });
      else if (!blocksByEnd.has(target)) blocksByEnd.set(target, { start, end: target, isLoop: false });
    };
    for (const { targets } of instructions) targets.forEach(jump);
    for (const { target } of handlers) jump(target);
  }
  const scopes: Scope[] = [];
  // A loop can end later than it must, and a block can start earlier.
  for (const loop of [...loopsByStart.values()].sort((a, b) => b.start - a.start)) {
    for (const inner of scopes) if (inner.start < loop.end) loop.end = Math.max(loop.end, inner.end);
    scopes.push(loop);
  }
  for (const block of [...blocksByEnd.values()].sort((a, b) => a.end - b.end)) {
    const source = block.start;
    for (const { start, end, isLoop } of scopes) {
      if (isLoop && source < start && start < block.end && block.end < end) throw new Unsupported("a jump into a loop");
      if (start < source && source < end && end < block.end) block.start = Math.min(block.start, start);
    }
    scopes.push(block);
  }
  return scopes.sort((a, b) => a.start - b.start || b.end - a.end);
}
