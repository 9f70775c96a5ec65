// What passes between the page and its worker.
import type { Text } from "./replay/data.js";
import type { CheckRequest, Checked } from "./engine.js";

export interface ToWorker {
  /** The site's folder, which a worker made from a blob does not know. */
  base: string;
  request: CheckRequest;
  /** All that earlier workers found out in this check. */
  journal: unknown[];
}

export type FromWorker =
  | { kind: "downloading"; name: string; done: number; total: number }
  | { kind: "stage"; text: Text }
  /** A run starts, and may never end. */
  | { kind: "running"; seconds: number }
  /** An entry for the journal. It ends any run. */
  | { kind: "found"; entry: unknown }
  | { kind: "done"; checked: Checked }
  | { kind: "failed"; isDownload: boolean; cause: string };
