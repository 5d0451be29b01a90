// Keeps a page of the hall up to date by asking for it again. That needs no memory on the server,
// so it goes on by itself after a restart, a phone's sleep or a hole in the Wi-Fi.
const EVERY = 4000;
const PATIENCE = 15000;

const regions = (root) => [...root.querySelectorAll("[data-fresh]")];

// `changed` is called after the page has changed. The result asks again at once.
export function keepFresh(changed = () => {}) {
  const shown = new Map(regions(document).map((region) => [region.id, region.innerHTML]));
  const wasMissing = document.getElementById("missing");
  let tag = "", timer, asking;

  function show(html) {
    let isNew = false;
    for (const region of regions(new DOMParser().parseFromString(html, "text/html"))) {
      if (shown.get(region.id) === region.innerHTML) continue;
      shown.set(region.id, region.innerHTML);
      document.getElementById(region.id).replaceChildren(...region.childNodes);
      isNew = true;
    }
    if (isNew) changed();
  }

  async function ask() {
    clearTimeout(timer);
    asking?.abort();
    const own = (asking = new AbortController());
    const deadline = setTimeout(() => own.abort(), PATIENCE);
    let isCurrent = false;
    try {
      const answer = await fetch(location.href, { headers: { "If-None-Match": tag }, signal: own.signal });
      if (answer.redirected || (answer.ok && wasMissing)) return location.reload();
      if (answer.ok || answer.status === 404) {
        show(await answer.text());
        tag = answer.headers.get("ETag") ?? "";
      }
      isCurrent = [200, 304, 404].includes(answer.status);
    } catch {
      // The notice below says so.
    }
    clearTimeout(deadline);
    if (own !== asking) return;
    document.getElementById("offline").hidden = isCurrent;
    later();
  }

  function later() {
    // Uneven pauses keep a crowd from asking in step.
    if (!document.hidden) timer = setTimeout(ask, EVERY * (0.75 + Math.random() / 2));
  }

  document.addEventListener("visibilitychange", () => document.hidden || ask());
  later();
  return ask;
}
