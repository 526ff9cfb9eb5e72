// The only script of the sandbox's frame. It starts and stops workers, and answers each order to show that it is alive.
addEventListener(
  "message",
  ({ data: script, ports: [orders] }) => {
    // In a frame without an origin, a worker can be a module only if it comes from a data URL.
    const url = `data:text/javascript;charset=utf-8,${encodeURIComponent(`${script}\n//# sourceURL=sandbox`)}`;
    /** @type {Map<number, Worker>} */
    const workers = new Map();
    orders.onmessage = ({ data: id, ports }) => {
      workers.get(id)?.terminate();
      workers.delete(id);
      if (ports.length > 0) {
        const worker = new Worker(url, { type: "module" });
        worker.postMessage(null, [...ports]);
        workers.set(id, worker);
      }
      orders.postMessage(id);
    };
  },
  { once: true },
);
