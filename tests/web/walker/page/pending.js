// Counts the work that the page has under way, so that the walker waits for that and not for time.

const pending = new Set();
let begun = 0;
const nativeTimeout = setTimeout.bind(window);

/** Answers the function that ends the work. */
function begin(what) {
  const work = { what };
  pending.add(work);
  begun++;
  return () => pending.delete(work);
}

function after(owner, method, watch) {
  const native = owner[method];
  owner[method] = function (...given) {
    const result = native.apply(this, given);
    watch.call(this, result, ...given);
    return result;
  };
}

for (const [owner, ...methods] of [
  [window, "fetch"],
  [Response.prototype, "json", "blob", "text"],
  [Blob.prototype, "arrayBuffer", "text"],
  [Clipboard.prototype, "writeText"],
]) {
  for (const method of methods) {
    after(owner, method, (promise, first) => {
      const end = begin(`${method} ${first ?? ""}`);
      promise.then(end, end);
    });
  }
}

for (const [owner, method, ...endings] of [
  [IDBFactory.prototype, "open", "success", "error"],
  [IDBDatabase.prototype, "transaction", "complete", "abort"],
]) {
  after(owner, method, (request) => {
    const end = begin("the browser's store");
    for (const name of endings) request.addEventListener(name, end);
  });
}

window.WebSocket = class extends WebSocket {
  #awaited = new Map([["view", begin("the socket's first view")]]);

  constructor(...given) {
    super(...given);
    this.addEventListener("close", () => this.#endAll());
    this.addEventListener("message", ({ data }) => {
      const { id, type } = JSON.parse(data);
      this.#awaited.get(id ?? type)?.();
    });
  }

  send(text) {
    const { id, type } = JSON.parse(text);
    if (type === "command") this.#awaited.set(id, begin(text));
    super.send(text);
  }

  close() {
    this.#endAll();
    super.close();
  }

  #endAll() {
    for (const end of this.#awaited.values()) end();
  }
};

window.Worker = class extends Worker {
  #end = begin("the worker's start");

  constructor(...given) {
    super(...given);
    this.addEventListener("error", () => this.#end());
    // While Python arrives, the worker tells its progress.
    this.addEventListener("message", ({ data }) => "received" in data || this.#end());
  }

  postMessage(message) {
    this.#end = begin("the worker's answer");
    super.postMessage(message);
  }

  terminate() {
    this.#end();
    super.terminate();
  }
};

// A new address and a closed dialog take effect in events of their own.
const shownDialogs = new Set();
let announcedAddress = location.href;
addEventListener("hashchange", () => (announcedAddress = location.href));
after(History.prototype, "replaceState", () => (announcedAddress = location.href));
after(History.prototype, "pushState", () => (announcedAddress = location.href));
after(HTMLDialogElement.prototype, "showModal", function () {
  shownDialogs.add(this);
  this.addEventListener("close", () => shownDialogs.delete(this));
});

function underWay() {
  const links = [...document.querySelectorAll("link[rel=stylesheet]")];
  return [
    ...[...pending].map(({ what }) => what),
    ...links.filter(({ sheet }) => !sheet).map(({ href }) => href),
    ...[...shownDialogs].filter(({ open }) => !open).map(() => "a dialog's closing"),
    ...(announcedAddress === location.href ? [] : ["a change of address"]),
    ...(document.querySelector("h1") ? [] : ["a page with a heading"]),
  ];
}

const nextFrame = () => new Promise((done) => requestAnimationFrame(() => nativeTimeout(done)));
const nap = () => new Promise((done) => nativeTimeout(done, 25));
