// Python's thread. It passes each request to `Page`, in grader/publish/site/browser/page.py.

const TICK = 100; // milliseconds
const SIGNAL = 14; // SIGALRM

let pyodide;
let page;
let text = "";
let lastTick = 0;
const unpacked = new Map();

function flush() {
  postMessage({ kind: "text", text });
  text = "";
}

/** Printed text waits for the next tick, so that a flood of it cannot freeze the page. */
function emit(kind, value) {
  if (kind === "text") {
    text += value;
  } else {
    flush();
    postMessage({ kind, text: value });
  }
}

// Python polls this cell for signals, even in the middle of a long multiplication. Answering by the
// clock gives it a timer, and the page a sign of life, without the headers that shared memory needs.
const timer = {
  polls: 0,
  get 0() {
    if (++this.polls % 16 || performance.now() - lastTick < TICK) return 0;
    lastTick = performance.now();
    flush();
    return SIGNAL;
  },
  set 0(_) {},
};

async function download(url) {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url}: ${response.status}`);
  return response.arrayBuffer();
}

async function start({ runtime, kit, language, hidden }) {
  const env = { PYTHONHASHSEED: "0", MPLBACKEND: "agg", HOME: "/home/pyodide" };
  const loading = import(`${runtime}pyodide.mjs`).then(({ loadPyodide }) =>
    loadPyodide({ indexURL: runtime, packageBaseUrl: runtime, env }),
  );
  const [loaded, archive] = await Promise.all([loading, download(kit)]);
  pyodide = loaded;
  pyodide.unpackArchive(archive, "zip", { extractDir: "/kit" });
  pyodide.runPython("import sys; sys.path.insert(0, '/kit'); sys.dont_write_bytecode = True");
  page = pyodide.pyimport("grader.publish.site.browser.page").Page(language, hidden, emit);
  pyodide.pyimport("grader.publish.site.browser.clock").listen(SIGNAL, TICK / 1000);
  pyodide.setInterruptBuffer(timer);
  return {};
}

async function unpack(url) {
  if (!unpacked.has(url)) {
    const extractDir = `/bank${unpacked.size}`;
    pyodide.unpackArchive(await download(url), "zip", { extractDir });
    unpacked.set(url, extractDir);
  }
  return unpacked.get(url);
}

/** What it depends on comes first: Pyodide would count it as loaded even without those. */
async function fetchLibrary(name) {
  if (pyodide.loadedPackages[name]) return true;
  const needs = pyodide.lockfile.packages[name]?.depends ?? [];
  if (!(await Promise.all(needs.map(fetchLibrary))).every(Boolean)) return false;
  await pyodide.loadPackage(name, { messageCallback() {} }).catch(console.warn);
  return Boolean(pyodide.loadedPackages[name]);
}

/** A library that Python missed is fetched, then the request is made again. */
async function answer({ archive, content, libraries = [], ...request }) {
  if (content) {
    request.path = "/tmp/upload";
    pyodide.FS.writeFile(request.path, new Uint8Array(content));
  }
  if (archive) request.bank = await unpack(archive);
  const tried = new Set();
  for (let wanted = libraries; ; ) {
    for (const name of wanted) {
      tried.add(name);
      if (pyodide.loadedPackages[name]) continue;
      emit("fetching", name);
      // If it fails, Python misses the library again, and says so in place of a verdict.
      await fetchLibrary(name);
    }
    emit("working", "");
    const reply = JSON.parse(page.answer(JSON.stringify(request)));
    wanted = reply.missing.filter((name) => !tried.has(name));
    if (!wanted.length) return reply;
  }
}

self.onmessage = async ({ data }) => {
  try {
    const reply = await (page ? answer(data) : start(data));
    flush();
    postMessage({ kind: "reply", reply });
  } catch (error) {
    console.error(error);
    flush();
    postMessage({ kind: "failure" });
  }
};
