// Values as Node prints them. That matters to a verdict: `console.log(3n)` prints `3n`.

const DEEPEST = 3;
const MOST_ENTRIES = 100;

export function inspect(value: unknown, depth = 0): string {
  if (typeof value === "string") return `'${value}'`;
  if (typeof value === "bigint") return `${value}n`;
  if (typeof value === "function") return `[Function: ${value.name}]`;
  if (typeof value !== "object" || value === null || value instanceof Error) return Object.is(value, -0) ? "-0" : String(value);
  if (depth === DEEPEST) return "[Object]";
  const isList = Symbol.iterator in value;
  const entries = (isList ? Array.from(value as Iterable<unknown>) : Object.entries(value)).slice(0, MOST_ENTRIES + 1);
  const texts = entries.map((entry, index) => {
    if (index === MOST_ENTRIES) return "...";
    return isList ? inspect(entry, depth + 1) : `${(entry as unknown[])[0]}: ${inspect((entry as unknown[])[1], depth + 1)}`;
  });
  const inside = texts.length > 0 ? ` ${texts.join(", ")} ` : "";
  return isList ? `[${inside}]` : `{${inside}}`;
}

/** The line that `console.log` prints for these arguments. */
export function format(...values: unknown[]): string {
  const plain = (value: unknown): string => (typeof value === "string" ? value : inspect(value));
  const [first, ...rest] = values;
  if (typeof first !== "string") return values.map(plain).join(" ");
  const filled = first.replace(/%[sdifoO]/g, (hole) => (rest.length > 0 ? plain(rest.shift()) : hole));
  return [filled, ...rest.map(plain)].join(" ");
}
