// Runs the engine and the learner's program, one after the other, in one thread.
import type { Checker } from "../engine.js";
import type { ToWorker } from "../messages.js";
import { reportDownloads } from "./downloads.js";
import { Host } from "./host.js";
import { tell } from "./runtime.js";

let checker: Checker | undefined;
reportDownloads();

export async function serve({ request, journal }: ToWorker): Promise<void> {
  const { default: load } = await import(new URL("checker/checker.mjs", import.meta.url).href);
  checker ??= (await load()) as Checker;
  const started = performance.now();
  for (;;) {
    const host = new Host(journal, started);
    const result = checker.check(JSON.stringify(request), (question) => {
      const answer = host.answer(JSON.parse(question));
      return answer === undefined ? "" : JSON.stringify(answer);
    });
    if (result) return tell({ kind: "done", checked: JSON.parse(result) });
    await host.waiting;
  }
}
