// Asking the browser to keep the site, for use without a connection.

/** Resolves to whether the site and these `libraries` are kept. It needs https, or localhost. */
export async function keepOffline(libraries) {
  try {
    const address = new URL("../offline.js", import.meta.url);
    const registration = await navigator.serviceWorker.register(address, {
      updateViaCache: "none",
    });
    if (!registration) return false;
    const { active } = await navigator.serviceWorker.ready;
    const { port1, port2 } = new MessageChannel();
    active.postMessage(libraries, [port2]);
    return await new Promise((resolve) => {
      port1.onmessage = ({ data }) => resolve(data);
    });
  } catch {
    return false;
  }
}
