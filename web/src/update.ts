// Starts the service worker, and offers a newer version of the site once it has one ready.
import { pick } from "./replay/dom.js";

// The first visit's files are kept for offline use only once the service worker is in charge.
const LONGEST_WAIT_FOR_CACHE = 2000;

function offerUpdates(registration: ServiceWorkerRegistration): void {
  const offer = () => (pick("#update").hidden = !registration.waiting || !registration.active);
  const watch = () => registration.installing?.addEventListener("statechange", offer);
  registration.addEventListener("updatefound", watch);
  watch();
  offer();
  pick("#update").onclick = () => registration.waiting?.postMessage("take over");
}

export const cacheIsReady = new Promise((resolve) => {
  const workers: ServiceWorkerContainer | undefined = navigator.serviceWorker;
  if (!workers || workers.controller) resolve(undefined);
  let hasOne = Boolean(workers?.controller);
  workers?.addEventListener("controllerchange", () => {
    // Every open tab follows, or its next check would mix two versions. Drafts are stored.
    if (hasOne) location.reload();
    hasOne = true;
    resolve(undefined);
  });
  workers?.register("offline.js").then(offerUpdates, resolve);
  setTimeout(resolve, LONGEST_WAIT_FOR_CACHE);
});
