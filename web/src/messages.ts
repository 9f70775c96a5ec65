// What passes between the page and its worker.
import type { Text } from "./replay/data.js";
import type { CheckRequest, Checked } from "./engine.js";

export interface ToWorker {
  /** The site's folder, which a worker made from a blob does not know. */
  base: string;
  /** Without one, the worker only gets the runtime of `source` ready. */
  request?: CheckRequest;
  source?: { language: string; text: string };
  /** All that earlier workers found out in this check. */
  journal: unknown[];
}

export type FromWorker =
  | { kind: "downloading"; name: string; done: number; total: number }
  /** It waits for files, which may never come. */
  | { kind: "loading"; name: string }
  | { kind: "stage"; text: Text }
  /** A run starts, and may never end. */
  | { kind: "running"; seconds: number }
  /** An entry for the journal. It ends any run. */
  | { kind: "found"; entry: unknown }
  /** The report so far. */
  | { kind: "verdict"; checked: Checked }
  | { kind: "done"; checked: Checked }
  | { kind: "failed"; isDownload: boolean; cause: string };
