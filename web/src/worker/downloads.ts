// The runtimes fetch their own files. The large ones are kept gzipped, so that they are small on
// any host, and here they are unpacked and counted on their way.
import { tell } from "./runtime.js";

export function reportDownloads(): void {
  const realFetch = fetch;
  const received = new Map<string, number>();
  const sum = (numbers: number[]) => numbers.reduce((total, each) => total + each, 0);

  async function fetchWhole(url: RequestInfo | URL, options?: RequestInit): Promise<Response> {
    const response = await realFetch(url, options);
    if (!response.ok) throw new Error(`HTTP ${response.status}`);
    return response;
  }

  async function download(url: string, name: string, file: string): Promise<ArrayBuffer> {
    const { body } = await fetchWhole(`${url}.packed`);
    let size = 0;
    const counter = new TransformStream({
      transform(piece: Uint8Array, next) {
        received.set(file, (size += piece.length));
        const done = sum(Object.keys(PACKED[name]).map((each) => received.get(each) ?? 0));
        tell({ kind: "downloading", name, done, total: sum(Object.values(PACKED[name])) });
        next.enqueue(piece);
      },
    });
    const unpacked = body?.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip"));
    return new Response(unpacked).arrayBuffer();
  }

  self.fetch = async (url, options) => {
    const [name, file] = String(url).split("/").slice(-2);
    try {
      if (!PACKED[name]?.[file]) return await fetchWhole(url, options);
      const headers = { "Content-Type": "application/wasm" };
      return new Response(await download(String(url), name, file), { headers });
    } catch (error) {
      // Pyodide would only log it, and wait for ever.
      if (name in PACKED) tell({ kind: "failed", isDownload: true, cause: file });
      throw error;
    }
  };
}
