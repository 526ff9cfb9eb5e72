// Logs what a JavaScript solution does with its arrays and maps. See README.md.
// This follows the solution, so it is one function, which is hoisted.

function gridpathsLog() {
  if (gridpathsLog.logger) return gridpathsLog.logger;
  const ENTRIES = 104;
  const DEPTH = 4;
  const ALLOWANCE = 1 << 20;
  const printed = new Map();
  const turnOfLastLook = new Map();
  let records = 0;
  let turns = 0;
  // Node would drop or queue what a full pipe does not take.
  globalThis.process?.stderr?._handle?.setBlocking?.(true);

  /** @type {(value: any, depth: number) => string} */
  const show = (value, depth) => {
    if (Number.isInteger(value)) return String(BigInt(value));
    if (typeof value === "string") return /^[\w.-]+$/.test(value) ? `'${value}'` : "?";
    if (Object(value) !== value) return String(value);
    if (depth === DEPTH) return "?";
    if (Array.isArray(value) || ArrayBuffer.isView(value)) {
      const isAlias = (entry, at, all) => Object(entry) === entry && entry === all[at - 1];
      const text = (entry, at, all) => (isAlias(entry, at, all) ? "=" : show(entry, depth + 1));
      return `[${Array.from(value.slice(0, ENTRIES)).map(text)}]`;
    }
    const entries = value instanceof Map ? [...value] : Object.entries(value);
    const text = ([key, entry]) => `(${key}):${show(entry, depth + 1)}`;
    return `{${entries.slice(0, ENTRIES * ENTRIES).map(text)}}`;
  };

  /** @type {(kind: string, keys?: unknown[], value?: unknown) => void} */
  const record = (kind, keys = [], value = undefined) => {
    const before = printed.get(kind) ?? 0;
    if (before >= ALLOWANCE) return;
    const text = `@gridpaths ${records++} ${kind}\t${keys}\t${show(value, 0)}`;
    printed.set(kind, before + text.length);
    globalThis.console.error(text);
  };

  /** @type {<T>(site: string, variable: T) => T} */
  const look = (site, variable) => {
    if (turnOfLastLook.get(site) !== turns) record(`S ${site}`, [], variable);
    turnOfLastLook.set(site, turns);
    return variable;
  };

  return (gridpathsLog.logger = {
    look,
    /** @type {(site: string) => boolean} */
    turn(site) {
      turns++;
      record(`T ${site}`);
      return true;
    },
    /** @type {<T>(site: string, variable: T, keys: unknown[]) => T} */
    read(site, variable, keys) {
      if (!turnOfLastLook.has(site)) look(site, variable);
      record(`R ${site}`, keys);
      return variable;
    },
    /** @type {<T>(site: string, outcome: T, keys: unknown[]) => T} */
    tested(site, outcome, keys) {
      record(`C ${site}`, keys, outcome ? 1 : 0);
      return outcome;
    },
    /** @type {<T>(site: string, result: T, value: unknown, keys: unknown[]) => T} */
    wrote(site, result, value, keys) {
      record(`W ${site}`, keys, value);
      return result;
    },
    /** @type {(site: string, value: unknown, keys: unknown[]) => void} */
    filled(site, value, keys) {
      record(`F ${site}`, keys, value);
    },
  });
}
