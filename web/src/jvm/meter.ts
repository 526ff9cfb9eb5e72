// The limits on a run. A solution's methods and loops count `fuel` down, and call `poll` when it is spent.
import { PRIMITIVES } from "./descriptors.ts";
import type { Class } from "./classes.ts";
import { type Elements, Halt, Instance, type JavaArray } from "./values.ts";

/** How many calls and turns of a loop may pass between two readings of the clock: at first, and at most. */
const [FIRST_RATION, MOST_RATION] = [16, 4096];
/** The ration shrinks if it lasts longer, as when each turn sorts a large array. */
const POLL_SECONDS = 0.005;
/** No more objects than this are looked at. A collection of as many that keeps growing is a hoard. */
const MANY_OBJECTS = 100_000;
/**
 * A slow device must not make a finite loop look endless. So a run that has had a verdict's time, and has made fewer
 * turns than a judge does in an instant, gets overtime. A shorter limit decides nothing.
 */
const [VERDICT_SECONDS, FEW_TURNS, OVERTIME_SECONDS] = [2, 20e6, 6];
const [HEADER_BYTES, REFERENCE_BYTES] = [16, 4];

/** What an array of a class takes on a real machine. */
export const bytesOf = ({ component }: Class, length: number): number => HEADER_BYTES + length * (PRIMITIVES[component!.descriptor]?.Data.BYTES_PER_ELEMENT ?? REFERENCE_BYTES);

export class Meter {
  fuel = 0;
  heapBytes = Infinity;
  #ration = 0;
  #began = 0;
  #polledAt = 0;
  #seconds = Infinity;
  #overtime = 0;
  #turns = 0;
  #isPaused = false;
  /** The bytes of all arrays made since the heap was last measured. */
  #allocated = 0;
  /** What the run held after a quarter of its time. */
  #heldEarly?: Holding;
  #statics: () => unknown[] = () => [];

  /** The time of the run so far. */
  get elapsed(): number {
    return (performance.now() - this.#began) / 1000;
  }

  /** `statics` gives the values of the solution's static fields. */
  begin(seconds: number, statics: () => unknown[]): void {
    [this.#began, this.#seconds, this.#statics] = [performance.now(), seconds, statics];
    [this.#polledAt, this.#allocated, this.#heldEarly] = [0, 0, undefined];
    [this.#turns, this.#overtime] = [0, seconds < VERDICT_SECONDS ? 0 : OVERTIME_SECONDS];
    this.fuel = this.#ration = FIRST_RATION;
  }

  /** Does what a real machine would not need the time for, such as translating, and leaves it out of the run's time. */
  untimed<Result>(work: () => Result): Result {
    if (this.#isPaused) return work();
    const pausedAt = performance.now();
    this.#isPaused = true;
    try {
      return work();
    } finally {
      this.#isPaused = false;
      this.#began += performance.now() - pausedAt;
    }
  }

  allocate(bytes: number): void {
    this.#allocated += bytes;
    if (this.#allocated > this.heapBytes) this.fuel = 0;
  }

  /** `locals` are those of the innermost call. What only its callers hold is not seen. */
  poll(locals: unknown[]): void {
    const held = (): Holding => this.untimed(() => measure([...locals, ...this.#statics()]));
    const { elapsed } = this;
    if (elapsed > this.#seconds / 4) this.#heldEarly ??= held();
    this.#turns += this.#ration;
    if (elapsed > this.#seconds) {
      if (held().longest > Math.max(1.4 * this.#heldEarly!.longest, MANY_OBJECTS)) throw new Halt("hoarding");
      if (this.#overtime === 0 || this.#turns >= FEW_TURNS) throw new Halt("timeout");
      [this.#seconds, this.#overtime] = [this.#seconds + this.#overtime, 0];
    }
    if (this.#allocated > this.heapBytes) {
      if (held().bytes > this.heapBytes) throw new Halt("memory");
      this.#allocated = 0;
    }
    this.fuel = this.#ration = elapsed - this.#polledAt < POLL_SECONDS ? Math.min(2 * this.#ration, MOST_RATION) : Math.ceil(this.#ration / 4);
    this.#polledAt = elapsed;
  }
}

interface Holding {
  /** The most elements that an array or a collection has. */
  longest: number;
  /** Of all arrays. */
  bytes: number;
}

function measure(roots: unknown[]): Holding {
  const seen = new Set<Instance>();
  const visit = (values: Elements<unknown>): void => {
    for (let index = 0; index < values.length && seen.size < MANY_OBJECTS; index++) if (values[index] instanceof Instance) seen.add(values[index] as Instance);
  };
  let [longest, bytes] = [0, 0];
  visit(roots);
  for (const object of seen) {
    const { data } = object as Partial<JavaArray>;
    longest = Math.max(longest, data?.length ?? (typeof object.$size === "number" ? object.$size : 0));
    if (data) bytes += bytesOf(object.type, data.length);
    if (!ArrayBuffer.isView(data)) visit(data ?? Object.values(object));
  }
  return { longest, bytes };
}
