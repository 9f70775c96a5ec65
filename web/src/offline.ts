// The service worker. It keeps each of the site's files once it has been fetched, so that the page
// works offline after one visit. A new build of the site has a cache of its own.
type Lasting = Event & { waitUntil(work: Promise<unknown>): void };
type Fetching = Lasting & { request: Request; respondWith(response: Promise<Response>): void };
declare const clients: { claim(): Promise<void> };

declare const registration: ServiceWorkerRegistration;
declare function skipWaiting(): Promise<void>;

const PREFIX = `dicegrid ${location.pathname} `;
const CACHE = PREFIX + SITE_VERSION;
// These are fetched before this worker has started.
const SHELL = ["./", "main.js", "main.css", "solver.wasm"];

async function isOutdated(): Promise<boolean> {
  const latest = await fetch(location.href, { cache: "no-cache" }).catch(() => undefined);
  return latest?.ok === true && !(await latest.text()).includes(SITE_VERSION);
}

async function answer(event: Fetching): Promise<Response> {
  const { request } = event;
  const cache = await caches.open(CACHE);
  const kept = await cache.match(
    request.mode === "navigate" && request.url.match(/\/(index\.html)?(\?|#|$)/) ? "./" : request,
  );
  if (kept) return kept;
  // A file of a newer site may not fit this version's others.
  if (await isOutdated()) {
    await registration.update();
    return new Response(null, { status: 503 });
  }
  const response = await fetch(request.url, { cache: "no-cache" });
  // It is stored once it is whole, since writing it as it comes slows the download.
  const keep = async (copy: Response) => cache.put(request, new Response(await copy.blob(), copy));
  // A full disk only means that it is fetched again.
  if (response.status === 200) event.waitUntil(keep(response.clone()).catch(() => {}));
  return response;
}

async function takeOver(): Promise<void> {
  const old = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all([...old.map((name) => caches.delete(name)), clients.claim()]);
}

addEventListener("install", (event) => {
  const fresh = SHELL.map((name) => new Request(name, { cache: "no-cache" }));
  (event as Lasting).waitUntil(caches.open(CACHE).then((cache) => cache.addAll(fresh)));
});
addEventListener("message", () => void skipWaiting());
addEventListener("activate", (event) => (event as Lasting).waitUntil(takeOver()));
addEventListener("fetch", (event) => {
  const { request } = event as Fetching;
  const isOfThePage =
    request.url.startsWith(new URL(".", location.href).href) &&
    !request.url.includes("/downloads/");
  if (request.method === "GET" && isOfThePage)
    (event as Fetching).respondWith(answer(event as Fetching));
});

export {};
