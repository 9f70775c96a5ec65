// Runs a compiled program once, in memory of its own.
import { Fd, File, OpenFile, PreopenDirectory, WASI, wasi } from "@bjorn3/browser_wasi_shim";

import { Output, STACK_OVERFLOW, Stop, isStackOverflow } from "./runtime.js";
import type { Outcome, Settings } from "./runtime.js";

export const STACK_BYTES = 64 << 20;

/** To the C library it is a file, so output is buffered as on a judge. */
class Stream extends Fd {
  private readonly decoder = new TextDecoder();

  constructor(private readonly output: Output) {
    super();
  }

  override fd_fdstat_get(): { ret: number; fdstat: wasi.Fdstat } {
    return { ret: 0, fdstat: new wasi.Fdstat(wasi.FILETYPE_REGULAR_FILE, 0) };
  }

  override fd_write(data: Uint8Array): { ret: number; nwritten: number } {
    this.output.add(this.decoder.decode(data, { stream: true }));
    return { ret: 0, nwritten: data.length };
  }
}

function endingFrom(error: unknown): Outcome {
  if (error instanceof Stop) return error.outcome;
  if (isStackOverflow(error)) return STACK_OVERFLOW;
  const message = error instanceof Error ? error.message : "";
  if (/by zero/.test(message)) return { ending: "crashed", crash: "division by zero" };
  return {
    ending: "crashed",
    crash: /out of bounds/.test(message) ? "a bad memory access" : "a trap",
  };
}

export function runBinary(binary: WebAssembly.Module, input: string, settings: Settings): Outcome {
  const [output, errors] = [new Output(settings.outputBytes), new Output(settings.outputBytes)];
  const inputFile = () => new File(new TextEncoder().encode(input));
  const folder = new PreopenDirectory(".", new Map());
  for (const name of settings.reads)
    folder.dir.contents.set(name.replace(/^\.\//, ""), inputFile());
  const descriptors = [new OpenFile(inputFile()), new Stream(output), new Stream(errors), folder];
  const environment = settings.quiet ? ["DICEGRID_QUIET=1"] : [];
  if (settings.mutants) environment.push("DICEGRID_MUTANTS=1");
  const system = new WASI(["solution"], environment, descriptors, { debug: false });
  const instance = new WebAssembly.Instance(binary, { wasi_snapshot_preview1: system.wasiImport });
  const exports = instance.exports as { memory: WebAssembly.Memory; _start(): void };
  const startBytes = exports.memory.buffer.byteLength;

  let outcome: Outcome;
  try {
    outcome = { ending: "exited", status: system.start({ exports }) & 255 };
  } catch (error) {
    outcome = endingFrom(error);
  }
  // Static arrays cost a judge nothing until they are used, so only the heap is counted.
  const isOutOfMemory =
    exports.memory.buffer.byteLength - startBytes > settings.memoryBytes ||
    errors.text.includes("bad_alloc");
  if (isOutOfMemory) outcome = { ending: "out_of_memory" };
  const written = settings.writes.flatMap((name) => {
    const file = folder.dir.contents.get(name.replace(/^\.\//, ""));
    return file instanceof File ? [new TextDecoder().decode(file.data)] : [];
  });
  return { ...outcome, output: output.text, errors: errors.text, written };
}
