// As much of Node.js as solutions use to read and write. The rest is reported as lacking.
import { Output, STACK_OVERFLOW, Stop, isStackOverflow } from "./outcome.js";
import type { Outcome, Settings } from "./outcome.js";

type Listener = (...values: unknown[]) => unknown;

/** Objects are asked for these by the language itself, and by code that probes. */
const PROBED = new Set(["then", "toJSON", "default", "isTTY", "parent"]);

/** What is missing here may be in Node.js, so its use says nothing of the program. */
function lack(name: string): never {
  throw new Stop({ ending: "crashed", lacks: name });
}

function partial<Members extends object>(name: string, members: Members): Members {
  return new Proxy(members, {
    get(target, key) {
      if (key in target || typeof key === "symbol" || PROBED.has(key)) {
        return target[key as keyof Members];
      }
      return lack(`${name}.${key}`);
    },
  });
}

/** As Node.js prints short values. */
function shown(value: unknown, depth = 0): string {
  if (typeof value === "string") return depth === 0 ? value : `'${value}'`;
  if (typeof value === "bigint") return `${value}n`;
  if (typeof value !== "object" || value === null)
    return Object.is(value, -0) ? "-0" : String(value);
  if (depth > 2) return "[Object]";
  if (Array.isArray(value)) return `[ ${value.map((item) => shown(item, depth + 1)).join(", ")} ]`;
  return `{ ${Object.entries(value)
    .map(([key, item]) => `${key}: ${shown(item, depth + 1)}`)
    .join(", ")} }`;
}

function formatted(values: unknown[]): string {
  const rest = values.slice(1);
  const first = shown(values[0]).replace(/%[dis]/g, (mark) =>
    rest.length ? shown(rest.shift()) : mark,
  );
  return `${values.length ? [first, ...rest.map((value) => shown(value))].join(" ") : ""}\n`;
}

/** Node.js writes only text and bytes, and throws at anything else. */
function textOf(data: unknown): string {
  if (typeof data === "string") return data;
  if (ArrayBuffer.isView(data)) return new TextDecoder().decode(data as Uint8Array);
  throw new TypeError("The data to write must be of type string or an instance of Buffer");
}

class Emitter {
  private listeners: { event: string; listener: Listener; isOnce: boolean }[] = [];

  on(event: string, listener: Listener, isOnce = false): this {
    this.listeners.push({ event, listener, isOnce });
    return this;
  }

  once(event: string, listener: Listener): this {
    return this.on(event, listener, true);
  }

  emit(wanted: string, ...values: unknown[]): boolean {
    const due = this.listeners.filter(({ event }) => event === wanted);
    this.listeners = this.listeners.filter((each) => !each.isOnce || !due.includes(each));
    for (const { listener } of due) listener.apply(this, values);
    return due.length > 0;
  }
}

// Under the command there is a real one.
const { Buffer: realBuffer } = globalThis as { Buffer?: { from(text: string): Uint8Array } };

function bufferOf(text: string): Uint8Array {
  if (realBuffer) return realBuffer.from(text);
  return Object.assign(new TextEncoder().encode(text), { toString: () => text });
}

export class NodeProcess {
  private readonly streams: Output[];
  private readonly files = new Map<string, string>();
  private readonly tasks: (() => void)[] = [];
  private readonly process = Object.assign(new Emitter(), { exitCode: 0 });
  private ending?: Outcome;
  private bytesRead = 0;

  constructor(
    private readonly name: string,
    private readonly input: string,
    private readonly settings: Settings,
    main: (names: Record<string, unknown>) => void,
  ) {
    this.streams = [0, 1, 2].map(() => new Output(settings.outputBytes));
    this.tasks.push(() => main(this.globals()));
  }

  runNextTask(): boolean {
    const task = this.ending ? undefined : this.tasks.shift();
    try {
      task?.();
    } catch (error) {
      this.fail(error);
    }
    return task !== undefined;
  }

  fail(error: unknown): void {
    if (this.ending) return;
    this.ending = error instanceof Stop ? error.outcome : { ending: "exited", status: 1 };
    if (error instanceof Stop) return;
    if (isStackOverflow(error)) this.ending = STACK_OVERFLOW;
    const frames = String((error as Error | undefined)?.stack).split("\n");
    const own = frames.filter((frame) => frame.includes(this.name)).slice(0, 10);
    this.streams[2].text += `${[String(error), ...own].join("\n")}\n`;
  }

  finish(): Outcome {
    const before = this.ending;
    this.ending = undefined;
    this.tasks.splice(0, Infinity, () => this.process.emit("exit"));
    this.runNextTask();
    const ending = before ?? this.ending ?? { ending: "exited", status: this.process.exitCode };
    const written = this.settings.writes.flatMap((name) => this.files.get(name) ?? []);
    return { ...ending, output: this.streams[1].text, errors: this.streams[2].text, written };
  }

  /** A program may catch what ends it, so nothing that it writes afterwards counts. */
  private write(file: number | string, data: unknown): void {
    const descriptor = file === "/dev/stdout" ? 1 : file;
    if (this.ending) throw new Stop(this.ending);
    if (typeof descriptor === "number") this.streams[descriptor].add(textOf(data));
    else this.files.set(descriptor, (this.files.get(descriptor) ?? "") + textOf(data));
  }

  /** The input is all ASCII, so a character is a byte. */
  private unread(most = Infinity): string {
    const text = this.input.slice(this.bytesRead, this.bytesRead + most);
    this.bytesRead += text.length;
    return text;
  }

  private readInto(_: number, buffer: Uint8Array, from = 0, most = buffer.length - from): number {
    const bytes = bufferOf(this.unread(most));
    buffer.set(bytes, from);
    return bytes.length;
  }

  private holdsInput(path: unknown): boolean {
    const isNamed = (name: string) => String(path).endsWith(name.replace(/^\.\//, ""));
    return path === 0 || ["dev/stdin", ...this.settings.reads].some(isNamed);
  }

  private read(path: unknown, encoding?: unknown): string | Uint8Array {
    const text = path === 0 ? this.unread() : this.input;
    if (this.holdsInput(path)) return encoding ? text : bufferOf(text);
    throw new Error(`ENOENT: no such file or directory, open '${path}'`);
  }

  private inputStream(): Emitter {
    const stream = new Emitter();
    let unread: string | Uint8Array | null = bufferOf(this.input);
    const read = () => [unread, (unread = null)][0];
    this.tasks.push(() => stream.emit("data", unread) || stream.emit("readable"));
    this.tasks.push(() => ["end", "close"].map((event) => stream.emit(event)));
    const same = () => stream;
    return Object.assign(stream, {
      fd: 0,
      read,
      resume: same,
      pause: same,
      destroy: same,
      setEncoding: () => ((unread = this.input), stream),
      async *[Symbol.asyncIterator]() {
        yield read();
      },
    });
  }

  private lineReader(hasOutput: boolean): Emitter {
    const reader = new Emitter();
    const lines = this.input.replace(/\n$/, "").split("\n");
    let isClosed = false;
    const close = () => {
      if (isClosed) return;
      isClosed = true;
      reader.emit("close");
    };
    // As in Node.js, the lines that have arrived are given even after `close`.
    this.tasks.push(() =>
      lines.forEach((line) => reader.emit("answer", line) || reader.emit("line", line)),
    );
    this.tasks.push(close);
    let promptText = "> ";
    return Object.assign(reader, {
      close,
      pause: () => reader,
      resume: () => reader,
      setPrompt: (text: string) => (promptText = text),
      prompt: () => hasOutput && this.write(1, promptText),
      question: (prompt: string, listener: Listener) => {
        if (hasOutput) this.write(1, prompt);
        reader.once("answer", listener);
      },
      async *[Symbol.asyncIterator]() {
        yield* lines;
      },
    });
  }

  private globals(): Record<string, unknown> {
    const write = this.write.bind(this);
    const later = (task: Listener) => this.tasks.push(task);
    const writer = (file: number) => ({
      fd: file,
      write: (data: unknown, ...rest: unknown[]) => {
        write(file, data);
        rest
          .filter((each) => typeof each === "function")
          .forEach((done) => later(done as Listener));
        return true;
      },
    });
    const printer =
      (file: number) =>
      (...values: unknown[]) =>
        write(file, formatted(values));
    const join = (...parts: string[]) => parts.join("/");
    const process = partial(
      "process",
      Object.assign(this.process, {
        stdin: partial("process.stdin", this.inputStream()),
        stdout: partial("process.stdout", writer(1)),
        stderr: partial("process.stderr", writer(2)),
        platform: "linux",
        env: {},
        argv: ["node", this.name],
        cwd: () => ".",
        nextTick: later,
        exit: (status = this.process.exitCode) => {
          throw new Stop((this.ending ??= { ending: "exited", status }));
        },
      }),
    );
    const modules: Record<string, object> = {
      process,
      os: { EOL: "\n", platform: () => "linux" },
      path: { join, resolve: join },
      readline: {
        createInterface: (options: { output?: unknown }, output = options.output) =>
          partial("readline.Interface", this.lineReader(output !== undefined)),
      },
      fs: {
        readFileSync: this.read.bind(this),
        readSync: this.readInto.bind(this),
        openSync: (path: unknown) => (this.holdsInput(path) ? 0 : lack("fs.openSync")),
        readFile: (path: unknown, ...rest: unknown[]) =>
          later(() => (rest.pop() as Listener)(null, this.read(path, rest[0]))),
        createReadStream: () => this.inputStream(),
        existsSync: this.holdsInput.bind(this),
        writeSync: write,
        writeFileSync: write,
        appendFileSync: write,
      },
    };
    const module = { exports: {} };
    const require = (name: string) => {
      const found = modules[name.replace(/^node:/, "")];
      if (name.startsWith(".")) throw new Error(`Cannot find module '${name}'`);
      return found ? partial(name, found) : (this.settings.require ?? lack)(name);
    };
    return {
      process,
      module,
      exports: module.exports,
      require: Object.assign(require, { main: module }),
      console: partial("console", {
        log: printer(1),
        info: printer(1),
        debug: printer(1),
        error: printer(2),
        warn: printer(2),
        assert: (holds: unknown) => holds || write(2, "Assertion failed\n"),
      }),
      Buffer: realBuffer ?? partial("Buffer", {}),
      global: globalThis,
      __dirname: ".",
      __filename: this.name,
      setTimeout: later,
      setImmediate: later,
    };
  }
}
