/** Threads that are started for their stacks, the clock, and the environment. */
class Environment {
    static int value;

    public static void main(String[] arguments) throws InterruptedException {
        long began = System.nanoTime();
        Thread worker = new Thread(null, () -> Show.show(Thread.currentThread().getName(), ++value), "worker", 1 << 26);
        worker.start();
        worker.join();
        Show.show(Thread.currentThread().getName(), value, worker.isAlive(), worker.getState());
        Show.failure(worker::start);
        Thread failing = new Thread(() -> { throw new IllegalStateException("Only this thread ends."); });
        failing.setUncaughtExceptionHandler((thread, thrown) -> Show.show(thrown));
        failing.start();
        failing.join();

        System.gc();
        Show.show(System.nanoTime() > began, System.currentTimeMillis() > 1_700_000_000_000L, Runtime.getRuntime().availableProcessors() > 0, Runtime.getRuntime().maxMemory() > 1 << 28);
        Show.show(System.getProperty("ONLINE_JUDGE"), System.getenv("NO_SUCH_VARIABLE"), System.lineSeparator());
        new Thread(() -> {
            try {
                System.exit(259);
            } finally {
                Show.show("This is not reached.");
            }
        }).start();
    }
}
