// What the library asks of the process that it runs in.
import { OBJECT } from "../descriptors.ts";
import type { Machine } from "../machine.ts";
import { Halt, type Instance } from "../values.ts";
import { type Natives, nothing } from "./natives.ts";

const PROPERTIES = {
  ONLINE_JUDGE: "true",
  "file.encoding": "UTF-8",
  "native.encoding": "UTF-8",
  "sun.jnu.encoding": "UTF-8",
  "file.separator": "/",
  "line.separator": "\n",
  "path.separator": ":",
  "java.home": "/jdk",
  "java.io.tmpdir": ".",
  "os.name": "Linux",
  "user.language": "en",
  "user.country": "US",
  "user.dir": "/",
  "user.home": "/",
  "user.name": "user",
};

export function systemNatives(vm: Machine): Natives {
  function properties(): Instance {
    const map = vm.create("java/util/HashMap");
    for (const entry of Object.entries(PROPERTIES)) vm.call("java/util/HashMap", `put(${OBJECT}${OBJECT})${OBJECT}`, map, ...entry.map((text) => vm.string(text)));
    return map;
  }
  const exit = (_: Instance, status: number): never => {
    throw new Halt(status & 0xff);
  };
  const setStream = (name: string) => (stream: Instance) => (vm.library.load("java/lang/System").statics[`$${name}`] = stream);
  return {
    "jdk/internal/util/SystemProps": { initProperties: properties },
    "java/lang/System": {
      setIn0: setStream("in"),
      setOut0: setStream("out"),
      setErr0: setStream("err"),
      currentTimeMillis: () => BigInt(Date.now()),
      nanoTime: () => BigInt(Math.round(performance.now() * 1e6)),
    },
    "java/lang/Runtime": { exit, availableProcessors: () => 1, maxMemory: () => BigInt(Math.min(vm.meter.heapBytes, 2 ** 40)), gc: nothing },
    "java/lang/ProcessEnvironment": { environ: () => vm.arrayOf("[B", []) },
    "java/lang/Terminator": { setup: nothing },
    "java/security/AccessController": { getStackAccessControlContext: nothing },
    "jdk/internal/misc/VM": { initialize: nothing },
    // There is no archive of shared classes.
    "jdk/internal/misc/CDS": {
      isDumpingClassList0: () => false,
      isDumpingArchive0: () => false,
      isSharingEnabled0: () => false,
      initializeFromArchive: nothing,
      getRandomSeedForDumping: () => 0n,
    },
  };
}
