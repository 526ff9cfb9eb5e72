// Solutions start a thread to get a larger stack. It runs to its end as soon as it is started, which is one of the orders
// that a real machine allows. Where the order could show, the run is refused.
import { STRING } from "../descriptors.ts";
import type { Machine } from "../machine.ts";
import { Instance, Unsupported } from "../values.ts";
import { type Natives, nothing } from "./natives.ts";

const THREAD = "java/lang/Thread";
const [NORMAL_PRIORITY, TERMINATED] = [5, 2];

export class Threads {
  #current!: Instance;
  /** A thread that has run, and that on a real machine might still be running. */
  #unjoined?: Instance;

  readonly natives: Natives = {
    [THREAD]: {
      currentThread: () => this.#current,
      setPriority0: nothing,
      start0: (thread: Instance) => this.#run(thread),
      "join(J)V": (thread: Instance) => thread === this.#unjoined && this.forget(),
    },
  };

  constructor(private readonly vm: Machine) {}

  startMain(): void {
    const { vm } = this;
    this.#current = Object.assign(new (vm.library.load(THREAD).Shape)(), { $priority: NORMAL_PRIORITY });
    vm.call(THREAD, `<init>(Ljava/lang/ThreadGroup;${STRING})V`, this.#current, vm.create("java/lang/ThreadGroup"), vm.string("main"));
  }

  forget(): void {
    this.#unjoined = undefined;
  }

  /** Call it before anything that can be seen from outside. */
  refuseRace(): void {
    if (this.#unjoined) throw new Unsupported("Thread.start() without join()");
  }

  /** Runs `work`, and says whether it ended well. If not, prints its exception as the current thread would. */
  reportingUncaught(work: () => unknown): boolean {
    try {
      work();
      return true;
    } catch (thrown) {
      if (!(thrown instanceof Instance)) throw thrown;
      this.vm.call(THREAD, "dispatchUncaughtException(Ljava/lang/Throwable;)V", this.#current, thrown);
      return false;
    }
  }

  #run(thread: Instance): void {
    this.refuseRace();
    if (thread.$daemon) throw new Unsupported("java.lang.Thread.setDaemon");
    const starter = this.#current;
    try {
      this.#current = thread;
      this.reportingUncaught(() => this.vm.call(THREAD, "run()V", thread));
      this.vm.call(THREAD, "exit()V", thread);
    } finally {
      this.#current = starter;
    }
    thread.$threadStatus = TERMINATED;
    this.#unjoined = thread;
  }
}
