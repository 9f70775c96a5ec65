// Runs the engine and the learner's program, one after the other, in one thread.
import type { Checker } from "../engine.js";
import type { ToWorker } from "../messages.js";
import { reportDownloads } from "./downloads.js";
import { Host, prepare, startLoading } from "./host.js";
import { once, tell } from "./runtime.js";

reportDownloads();

const loadChecker = once(async (): Promise<Checker> => {
  const { default: load } = await import(new URL("checker/checker.mjs", import.meta.url).href);
  return load();
});

export async function serve({ request, source, journal }: ToWorker): Promise<void> {
  tell({ kind: "loading", name: "checker" });
  // A restart may need no more than what the journal holds.
  if (request && journal.length === 0) startLoading(request.names[0]);
  const [checker] = await Promise.all([
    loadChecker(),
    source && prepare(source.language, source.text),
  ]);
  const started = performance.now();
  while (request) {
    const host = new Host(journal, started);
    const result = checker.check(JSON.stringify(request), (question) => {
      const answer = host.answer(JSON.parse(question));
      return answer === undefined ? "" : JSON.stringify(answer);
    });
    if (result) return tell({ kind: "done", checked: JSON.parse(result) });
    await host.waiting;
  }
}
