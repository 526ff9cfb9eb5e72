// Where in a solution something was thrown. A trace grows as it passes the solution's methods, and has none of the library's.
import type { Method } from "./classes.ts";
import type { Value } from "./values.ts";

export interface Frame {
  method: Method;
  file: string;
  line: number;
}

interface Call {
  method: Method;
  parameters: Value[];
}

export interface Trace {
  /** The innermost first. A method that calls itself is there once. */
  frames: Frame[];
  /** The innermost of the calls that it has ended. */
  calls: Call[];
}

export const MOST_FRAMES = 64;
/** No recursion over a grid means to go below this. */
const FAR_BELOW_ZERO = -100;

export class Traces {
  readonly #traces = new WeakMap<object, Trace>();

  of(thrown: object): Trace {
    const trace = this.#traces.get(thrown) ?? { frames: [], calls: [] };
    this.#traces.set(thrown, trace);
    return trace;
  }

  /** There is no `line` if the method had not begun, and no `parameters` if one of its handlers is tried next. */
  add(thrown: object, method: Method, line?: number, parameters?: Value[]): void {
    const [{ frames, calls }, file] = [this.of(thrown), method.owner.file!];
    if (parameters && calls.length < MOST_FRAMES) calls.push({ method, parameters });
    if (line === undefined || frames.length === MOST_FRAMES || frames.at(-1)?.method === method) return;
    frames.push({ method, file: file.text(file.attribute("SourceFile")!.u2()), line });
  }
}

/** Whether a recursion would fill any stack: it has come round to the same numbers, or one of them falls on past zero. */
export function isEndless({ calls }: Trace): boolean {
  const leadsNowhere = (outer: Value[], inner: Value[]): boolean =>
    (inner.some(isNumber) && inner.every((value, index) => value === outer[index])) ||
    inner.some((value, index) => isNumber(value) && value < FAR_BELOW_ZERO && value < (outer[index] as number));
  return calls.some((inner, depth) => calls.slice(depth + 1).some((outer) => outer.method === inner.method && leadsNowhere(outer.parameters, inner.parameters)));
}

const isNumber = (value: Value): value is number | bigint => typeof value !== "object";
