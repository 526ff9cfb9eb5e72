// Runs a whole program's callbacks in order, and knows when there are none left.

const channel = new MessageChannel();
channel.port1.start();

/** Resolves once every promise that can settle has done so. */
function nextTask(): Promise<unknown> {
  channel.port2.postMessage(null);
  return new Promise((resolve) => channel.port1.addEventListener("message", resolve, { once: true }));
}

export class EventLoop {
  #tasks: (() => void)[] = [];

  later(task: () => void): void {
    this.#tasks.push(task);
  }

  /** Gives the first error that nothing caught, if there is one. */
  async run(main: () => void): Promise<{ error: unknown } | undefined> {
    let thrown: { error: unknown } | undefined;
    const listening = new AbortController();
    const onRejection = (event: PromiseRejectionEvent): void => {
      event.preventDefault();
      thrown ??= { error: event.reason };
    };
    addEventListener("unhandledrejection", onRejection, { signal: listening.signal });
    try {
      for (let task: (() => void) | undefined = main; task && !thrown; task = this.#tasks.shift()) {
        task();
        await nextTask();
      }
    } catch (error) {
      thrown ??= { error };
    }
    // The browser tells of a rejection in a task of its own.
    await nextTask();
    listening.abort();
    return thrown;
  }
}
