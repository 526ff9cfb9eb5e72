// Compiles C and C++ to WebAssembly, beside the harness's files.
import type * as Clang from "@yowasp/clang";
import { writeInPlace, type WriteStream } from "./clang-files.ts";
import { Stream } from "./output.ts";
import type { Compiler, Runtime } from "./protocol.ts";
import { install } from "./runtime.ts";

const HARNESS = "../../../../crates/gridpaths-run/harness/c-family/";
const harnessFiles = import.meta.glob<string>("../../../../crates/gridpaths-run/harness/c-family/**/*", { eager: true, query: "?raw", import: "default" });
const LONGEST_MESSAGE = 32 << 10;

type Bundle = typeof Clang & { WriteStream: { prototype: WriteStream } };

export async function startClang(runtime: Runtime): Promise<Compiler> {
  const { commands, runLLVM, Exit, WriteStream } = await install(runtime)<Bundle>("bundle.js", ["WriteStream"]);
  WriteStream.prototype.write = writeInPlace;
  await runLLVM(undefined, {}, { fetchProgress: () => {} });
  const run = async (tool: keyof typeof commands, args: string[], files: Clang.Tree): Promise<{ made?: Clang.Tree; message: string }> => {
    const message = new Stream(LONGEST_MESSAGE);
    const write = (bytes: Uint8Array | null): void => message.write(bytes ?? "");
    try {
      const made = await commands[tool](args, files, { stdout: write, stderr: write, decodeASCII: false });
      return { made, message: message.text };
    } catch (error) {
      if (error instanceof Exit) return { message: message.text };
      throw error;
    }
  };
  const harness = Object.entries(harnessFiles).map(([path, text]) => [path.slice(HARNESS.length), text]);
  return {
    async compile({ command, args, files, output }) {
      const { made, message } = await run(command as keyof typeof commands, args, treeOf([...harness, ...Object.entries(files)]));
      const binary = made?.[output!] as Uint8Array<ArrayBuffer> | undefined;
      return binary ? { kind: "built", binary } : message ? { kind: "rejected", text: message } : { kind: "exhausted" };
    },
    async locate(binary, frames) {
      const addresses = frames.map((offset) => `0x${(Number(offset) - codeStart(binary)).toString(16)}`);
      return `\n${(await run("addr2line", ["-e", "binary", ...addresses], { binary })).message}`;
    },
  };
}

/** A trace counts bytes from the start of a module, and its table of lines from the start of its code. */
function codeStart(binary: Uint8Array): number {
  const [HEADER_BYTES, CODE_SECTION] = [8, 10];
  for (let at = HEADER_BYTES; at < binary.length; ) {
    const id = binary[at++];
    // A section's size has seven bits in each byte, the lowest first.
    let size = 0;
    for (let shift = 0, hasMore = true; hasMore; shift += 7) {
      hasMore = binary[at] >= 0x80;
      size += (binary[at++] & 0x7f) * 2 ** shift;
    }
    if (id === CODE_SECTION) return at;
    at += size;
  }
  return 0;
}

function treeOf(files: string[][]): Clang.Tree {
  const root: Clang.Tree = {};
  for (const [path, text] of files) {
    const names = path.split("/");
    const folder = names.slice(0, -1).reduce((parent, name) => (parent[name] ??= {}) as Clang.Tree, root);
    folder[names[names.length - 1]] = text;
  }
  return root;
}
