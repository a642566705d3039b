// The service worker. The network comes first, so a student who is online never sees an old site.
// `self.site` is written by grader/publish/site/offline.py.

/* biome-ignore-all lint/correctness/noUndeclaredVariables: the names of a service worker */

const PATIENCE = 4000; // milliseconds, after which a copy is served if there is one
const { scope } = self.registration;
const absolute = (address) => new URL(address, scope).href;
const PYODIDE = absolute(self.site.pyodide);
// Python and its libraries outlive a new publication of the exercises.
const PAGES = `${scope} pages ${self.site.version}`;
const RUNTIME = `${scope} runtime ${self.site.runtimeVersion}`;

async function keep(name, addresses) {
  const cache = await caches.open(name);
  const urls = addresses.map(absolute);
  const kept = await Promise.all(urls.map((url) => cache.match(url)));
  const missing = urls.filter((_, index) => !kept[index]);
  await Promise.all(
    missing.map(async (url) => {
      const response = await fetch(url, { cache: url.startsWith(scope) ? "no-cache" : "default" });
      if (!response.ok) throw new Error(`${url}: ${response.status}`);
      // Some hosts redirect index.html to its folder, and a page cannot be served from a redirect.
      await cache.put(url, new Response(response.body, response));
    }),
  );
}

async function keepLibraries(names) {
  const lock = await caches.match(`${PYODIDE}pyodide-lock.json`);
  const { packages } = await lock.json();
  const needed = new Set(names.filter((name) => packages[name]));
  for (const name of needed) for (const other of packages[name].depends) needed.add(other);
  const files = [...needed].map((name) => PYODIDE + packages[name].file_name);
  await keep(RUNTIME, files);
}

/** They may hold corrections that the teacher has taken back. */
async function removeEarlierCopies() {
  const own = (await caches.keys()).filter((name) => name.startsWith(`${scope} `));
  const earlier = own.filter((name) => name !== PAGES && name !== RUNTIME);
  await Promise.all(earlier.map((name) => caches.delete(name)));
}

/** The earlier worker stays in charge of open pages, and serves the new copy from now on:
 * taking its place at once can leave a page that is loading with no answer. */
async function install() {
  await Promise.all([keep(PAGES, self.site.files), keep(RUNTIME, self.site.runtime)]);
  await keepLibraries(["numpy"]);
  await removeEarlierCopies();
}

async function keepOnUse(url, response) {
  const cache = await caches.open(url.startsWith(PYODIDE) ? RUNTIME : PAGES);
  await cache.put(url, response);
}

async function respond(request) {
  const url = request.url.replace(/[?#].*/, "").replace(/\/$/, "/index.html");
  const copy = await caches.match(url);
  if (copy && !url.startsWith(scope)) return copy; // on the CDN, an address names its version
  const fresh = fetch(request, url.startsWith(scope) ? { cache: "no-cache" } : {});
  if (copy) {
    const late = new Promise((resolve) => setTimeout(resolve, PATIENCE, copy));
    const sound = fresh.then((response) => (response.status < 500 ? response : copy));
    return Promise.race([sound.catch(() => copy), late]);
  }
  const response = await fresh;
  const isWanted = url.endsWith(".pdf") || url.startsWith(PYODIDE);
  if (isWanted && response.status === 200) keepOnUse(url, response.clone()).catch(console.warn);
  return response;
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => {
  event.waitUntil(self.clients.claim());
});
self.addEventListener("fetch", (event) => {
  if (event.request.method === "GET") event.respondWith(respond(event.request));
});
self.addEventListener("message", (event) => {
  const [page] = event.ports;
  const tell = (isKept) => () => page.postMessage(isKept);
  event.waitUntil(keepLibraries(event.data).then(tell(true), tell(false)));
});
