// Runs javac, through `java/GridpathsCompiler.java`.
import { STRING } from "./descriptors.ts";
import type { Machine } from "./machine.ts";
import { nothing } from "./natives/natives.ts";
import { type Instance, type JavaArray, Unsupported } from "./values.ts";

const HOST = "GridpathsCompiler";

export interface Compiled {
  /** A pack of the class files, unless the sources were rejected. */
  classes?: Uint8Array<ArrayBuffer>;
  message: string;
}

export class Compiler {
  constructor(private readonly vm: Machine) {
    const { pack } = vm.library;
    const folders = new Map<string, string[]>();
    for (const name of pack.keys()) {
      const folder = name.slice(0, name.lastIndexOf("/") + 1);
      if (folders.get(folder)?.push(name) === undefined) folders.set(folder, [name]);
    }
    vm.supply({
      [HOST]: {
        namesIn: (folder: Instance) => vm.strings(folders.get(vm.text(folder)) ?? []),
        read: (name: Instance) => vm.arrayOf("B", new Int8Array(pack.get(vm.text(name))!)),
      },
      // It would look for an annotation, to decide whether to guard against our file manager.
      "com/sun/tools/javac/api/ClientCodeWrapper": { isTrusted: () => true },
      // It would start the file system, only to cut a file's name out of its address.
      "com/sun/tools/javac/file/PathFileObject": { "<clinit>": nothing, getSimpleName: (file: Instance) => vm.string(vm.text(file.$name as Instance).replace(/.*\//, "")) },
      // These two would search the modules for plugins.
      "com/sun/tools/doclint/DocLint": { newDocLint: () => vm.create("com/sun/tools/doclint/DocLint$NoDocLint") },
      "com/sun/tools/javac/api/BasicJavacTask": { initPlugins: nothing },
    });
  }

  /** `files` has the text of each source by its name. */
  compile(options: string[], files: Record<string, string>): Compiled {
    const { vm } = this;
    const [host, lists] = [vm.create(HOST), [options, Object.keys(files), Object.values(files)].map((it) => vm.strings(it))];
    const classes = vm.call<JavaArray<Int8Array> | null>(HOST, `compile([${STRING}[${STRING}[${STRING})[B`, host, ...lists);
    const message = vm.text(vm.call(HOST, `message()${STRING}`, host));
    // Neither of these is the fault of the sources.
    const failure = /class file for (\S+) not found|(An exception has occurred in the compiler)/.exec(message);
    if (failure) throw new Unsupported(failure[1] ?? failure[2]);
    return { classes: classes ? new Uint8Array(classes.data) : undefined, message };
  }
}
