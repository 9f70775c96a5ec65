// The runtimes fetch their own files. The large ones are kept gzipped, so that they are small on
// any host, and here they are unpacked and counted on their way.
import { tell } from "./runtime.js";

// Drawing the bar for every piece would slow the download.
const NEWS_MILLISECONDS = 200;

// Pyodide would only log it, and wait for ever.
const tellFailure = (cause: string) => tell({ kind: "failed", isDownload: true, cause });

export function reportDownloads(): void {
  const realFetch = fetch;
  const received = new Map<string, number>();
  // The page has one bar, and a language's runtime takes longer than the checker beside it.
  let latest = "";
  let toldAt = -Infinity;
  const sum = (numbers: number[]) => numbers.reduce((total, each) => total + each, 0);

  async function fetchWhole(url: RequestInfo | URL, options?: RequestInit): Promise<Response> {
    const response = await realFetch(url, options);
    if (!response.ok) throw new Error(`HTTP ${response.status}`);
    return response;
  }

  /** A stream, so that a module is compiled while the rest of it arrives. */
  async function download(url: string, name: string, file: string): Promise<ReadableStream> {
    const { body } = await fetchWhole(`${url}.packed`);
    if (name !== "checker" || !latest) latest = name;
    let size = 0;
    const counter = new TransformStream({
      transform(piece: Uint8Array, next) {
        received.set(file, (size += piece.length));
        const done = sum(Object.keys(PACKED[name]).map((each) => received.get(each) ?? 0));
        const total = sum(Object.values(PACKED[name]));
        if (name === latest && (done === total || performance.now() - toldAt > NEWS_MILLISECONDS)) {
          tell({ kind: "downloading", name, done, total });
          toldAt = performance.now();
        }
        next.enqueue(piece);
      },
    });
    const { readable, writable } = new TransformStream();
    const unpacked = body?.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip"));
    unpacked?.pipeTo(writable).catch(() => tellFailure(file));
    return readable;
  }

  self.fetch = async (url, options) => {
    const [name, file] = String(url).split("/").slice(-2);
    try {
      if (!PACKED[name]?.[file]) return await fetchWhole(url, options);
      const headers = { "Content-Type": "application/wasm" };
      return new Response(await download(String(url), name, file), { headers });
    } catch (error) {
      if (name in PACKED) tellFailure(file);
      throw error;
    }
  };
}
