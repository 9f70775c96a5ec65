// Runs checks in a worker. A run that never ends costs the worker its life, and another takes over.
import type { CheckRequest } from "./engine.js";
import type { FromWorker, ToWorker } from "./messages.js";
import { cacheIsReady } from "./update.js";

// Python stops by itself at the limit, and keeps its worker if it is given a moment to.
const GRACE_SECONDS = 0.7;
const TICK_MILLISECONDS = 100;
// A longer gap between ticks means that the machine slept or stalled, which is not the run's doing.
const LONGEST_TICK = 1000;

// No download that is still going is silent for this long.
const STALL_SECONDS = 45;

export type News = Exclude<FromWorker, { kind: "running" | "found" }>;

const base = new URL(".", import.meta.url).href;

function isMetered(): boolean {
  const { connection } = navigator as { connection?: { saveData?: boolean; type?: string } };
  return Boolean(connection?.saveData) || connection?.type === "cellular";
}

export class Watchdog {
  private worker?: Worker;
  private timer?: number;
  private isBusy = false;

  private prepared = "";
  /** Each check has a new one, so that a check which was cancelled can tell. */
  private turn = {};

  /** Starts a language's runtime while the learner is still reading, unless that costs them money. */
  prepare(language: string | undefined, text: string): void {
    if (
      !language ||
      language === "java" ||
      language === this.prepared ||
      this.isBusy ||
      isMetered()
    )
      return;
    this.prepared = language;
    void cacheIsReady.then(() => {
      if (this.isBusy) return;
      const worker = (this.worker ??= startWorker());
      // A check will try again, and say what failed.
      worker.onmessage = ({ data }) => data.kind === "failed" && this.dropWorker();
      worker.postMessage({ base, source: { language, text }, journal: [] } satisfies ToWorker);
    });
  }

  /** The worker lives on between checks, with its runtimes loaded. */
  check(request: CheckRequest, hear: (news: News) => void, journal: unknown[] = []): void {
    this.cancel();
    this.isBusy = true;
    const receive = (message: FromWorker) => {
      clearInterval(this.timer);
      if (message.kind === "running") {
        return this.countDown(message.seconds + GRACE_SECONDS, () => {
          journal.push({ ending: "out_of_time", seconds: message.seconds });
          this.check(request, hear, journal);
        });
      }
      if (message.kind === "found") return void journal.push(message.entry);
      if (message.kind === "loading" || message.kind === "downloading") {
        this.countDown(STALL_SECONDS, () =>
          receive({ kind: "failed", isDownload: true, cause: message.name }),
        );
      }
      if (message.kind === "failed") this.cancel();
      if (message.kind === "done") this.isBusy = false;
      hear(message);
    };
    const turn = (this.turn = {});
    void cacheIsReady.then(() => {
      if (turn !== this.turn) return;
      const worker = (this.worker ??= startWorker());
      worker.onmessage = ({ data }) => receive(data);
      worker.onerror = ({ message }) =>
        receive({ kind: "failed", isDownload: false, cause: message });
      receive({ kind: "loading", name: "worker.js" });
      worker.postMessage({ base, request, journal } satisfies ToWorker);
    });
  }

  cancel(): void {
    clearInterval(this.timer);
    this.turn = {};
    if (this.isBusy) this.dropWorker();
    this.isBusy = false;
  }

  private dropWorker(): void {
    if (this.worker) this.worker.onmessage = null;
    this.worker?.terminate();
    this.worker = undefined;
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
