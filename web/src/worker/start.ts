// All that the worker's blob holds. It loads the rest from the site.
import type { FromWorker, ToWorker } from "../messages.js";

onmessage = async ({ data }: MessageEvent<ToWorker>) => {
  let isDownload = true;
  try {
    const { serve } = await import(`${data.base}worker.js`);
    isDownload = false;
    await serve(data);
  } catch (error) {
    isDownload ||= error instanceof TypeError && /fetch|import|load/i.test(error.message);
    postMessage({ kind: "failed", isDownload, cause: String(error) } satisfies FromWorker);
  }
};
