// What the walker calls: waits until the page and its table are at rest, and reports on both.

/** Asks the host, and not the page, about the table in the address. */
async function askTable(part = "") {
  const id = /^#\/table\/([\w-]+)/.exec(location.hash)?.[1];
  if (!id) return null;
  const { transport } = pageModule("transport/index.js");
  const token = pageModule("held-tables.js").heldTable(id)?.token;
  return transport.call("GET", `api/tables/${id}${part}`, { token }).catch(() => null);
}

/** The stage of a table in play. A replay or a review shows another moment. */
function liveStage() {
  return /^#\/table\/[\w-]+$/.test(location.hash) ? document.querySelector(".stage") : null;
}

function awaitedFrom(view) {
  const stage = liveStage();
  if (!view || !stage) return [];
  if (!view.ending && !view.waiting && view.players[view.seat - 1].bot) return ["a bot's move"];
  return stage.dataset.version === String(view.version) ? [] : ["the table's latest view"];
}

/** Waits a frame, in case the work that just ended starts more. */
async function furtherWork(address) {
  const before = begun;
  await nextFrame();
  return begun === before && address === location.href ? underWay() : ["the page to stop working"];
}

/** Patience runs out only while nothing changes. */
async function comeToRest(patienceMs) {
  let [state, since, view] = ["", Date.now(), null];
  for (;;) {
    await nextFrame();
    let awaited = underWay();
    if (!awaited.length) {
      const address = location.href;
      view = await askTable();
      awaited = awaitedFrom(view);
      if (!awaited.length) awaited = [...(await furtherWork(address)), ...awaitedFrom(view)];
      if (!awaited.length) return { view, awaited };
    }
    const now = `${location.href} ${view?.version} ${liveStage()?.dataset.version}`;
    if (now !== state) [state, since] = [now, Date.now()];
    if (Date.now() - since > patienceMs) return { view, awaited };
    await nap();
  }
}

async function readStage(view) {
  const stage = liveStage();
  if (!view || !stage) return null;
  const { say } = pageModule("words.js");
  const all = (selector) => [...stage.querySelectorAll(selector)];
  return {
    titles: view.players.map(({ title }) => say(title)),
    ending: view.ending && say(view.ending, view.players),
    text: stage.textContent,
    controls: all(CONTROLS).filter((control) => surfaceOf(control) && !control.disabled).length,
    burghs: all("[data-seat]:has([data-place])").map((burgh) => ({
      name: burgh.ariaLabel,
      moving: "moving" in burgh.dataset,
    })),
    places: all("[data-place]").map((place) => ({
      place: place.dataset.place,
      text: place.textContent,
      chosen: "chosen" in place.dataset,
      legal: "legal" in place.dataset,
    })),
  };
}

/** The dialog's heading, or else the page's address without what varies. */
function whereabouts() {
  if (scope() !== document.body) return `“${scope().querySelector("h2")?.textContent}”`;
  const [, page = "", , part] = location.hash.split("?")[0].split("/");
  return page === "table" && part ? `/table/${part}` : `/${page}`;
}

window.walker = {
  askTable,
  letTimePass,
  control: (index) => controls()[index],
  saveFile: (text) => void (savedFile = new File([text], "game.json")),

  prepare(hexDigits) {
    reseed(hexDigits);
    skippedMs += LONG_MS;
  },

  aimAt(index) {
    const { x, y } = aimAt(controls()[index]);
    return [x, y];
  },

  async observe(patienceMs) {
    const { view, awaited } = await comeToRest(patienceMs);
    return {
      view,
      awaited,
      stage: await readStage(view),
      text: scope().innerText,
      layout: layoutFaults(),
      controls: controls().map(describeControl),
      where: whereabouts(),
      in_dialog: scope() !== document.body,
      can_go_back: navigation.canGoBack,
    };
  },
};
