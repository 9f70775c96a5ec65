// Runs checks in a worker. A run that never ends costs the worker its life, and another takes over.
import type { CheckRequest } from "./engine.js";
import type { FromWorker, ToWorker } from "./messages.js";

// Python stops by itself at the limit, and keeps its worker if it is given a moment to.
const GRACE_SECONDS = 0.7;
const TICK_MILLISECONDS = 100;
// A longer gap between ticks means that the machine slept or stalled, which is not the run's doing.
const LONGEST_TICK = 1000;

export type News = Exclude<FromWorker, { kind: "running" | "found" }>;

export class Watchdog {
  private worker?: Worker;
  private timer?: number;
  private isBusy = false;

  /** The worker lives on between checks, with its runtimes loaded. */
  check(request: CheckRequest, hear: (news: News) => void, journal: unknown[] = []): void {
    this.cancel();
    this.isBusy = true;
    const worker = (this.worker ??= startWorker());
    const receive = (message: FromWorker) => {
      if (message.kind === "running") {
        this.countDown(message.seconds + GRACE_SECONDS, () => {
          journal.push({ ending: "out_of_time", seconds: message.seconds });
          this.check(request, hear, journal);
        });
      } else if (message.kind === "found") {
        clearInterval(this.timer);
        journal.push(message.entry);
      } else {
        if (message.kind === "failed") this.cancel();
        if (message.kind === "done") this.isBusy = false;
        hear(message);
      }
    };
    worker.onmessage = ({ data }) => receive(data);
    worker.onerror = ({ message }) =>
      receive({ kind: "failed", isDownload: false, cause: message });
    const base = new URL(".", import.meta.url).href;
    worker.postMessage({ base, request, journal } satisfies ToWorker);
  }

  cancel(): void {
    clearInterval(this.timer);
    if (!this.isBusy || !this.worker) return;
    this.worker.onmessage = null;
    this.worker.terminate();
    this.worker = undefined;
    this.isBusy = false;
  }

  private countDown(seconds: number, expire: () => void): void {
    let left = seconds * 1000;
    let before = performance.now();
    clearInterval(this.timer);
    this.timer = setInterval(() => {
      const now = performance.now();
      left -= Math.min(now - before, LONGEST_TICK);
      before = now;
      if (left <= 0) expire();
    }, TICK_MILLISECONDS);
  }
}

/** Only a worker from a blob inherits the page's policy, which keeps it from reaching other sites. */
function startWorker(): Worker {
  const script = new Blob([WORKER_START], { type: "text/javascript" });
  return new Worker(URL.createObjectURL(script), { type: "module" });
}
