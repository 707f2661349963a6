// Stands in for what lies outside the page: chance, files, and the server's long computations.

let secret = "0".repeat(64);
let randomState = 1;

function reseed(hexDigits) {
  secret = hexDigits;
  randomState = parseInt(secret.slice(0, 8), 16);
}

Math.random = () => (randomState = (Math.imul(randomState, 1664525) + 1013904223) >>> 0) / 2 ** 32;
crypto.getRandomValues = (numbers) => {
  numbers.forEach((_, index) => (numbers[index] = Math.random() * 256));
  return numbers;
};

// The static site's Python draws its secrets where no script can reach, so its events are changed.
window.Worker = class extends Worker {
  #makesEvent = false;

  constructor(...given) {
    super(...given);
    this.addEventListener("message", ({ data }) => {
      if (this.#makesEvent) data.reply = data.reply?.replace(/(?<="secret": ")\w{64}/, secret);
    });
  }

  postMessage(message) {
    this.#makesEvent = ["tables", "commands"].includes(JSON.parse(message.request).route);
    super.postMessage(message);
  }
};

// As on a host without HTTPS. The service worker copies the site at a pace of its own.
delete Navigator.prototype.serviceWorker;
window.print = () => {};

// A solve or a study takes minutes, so the page finds the server out of reach for those.
const LONG_COMPUTATIONS = /api\/(solutions|lab)\b/;
const watchedFetch = fetch;
window.fetch = (address, options) =>
  LONG_COMPUTATIONS.test(address)
    ? Promise.reject(new TypeError("Failed to fetch"))
    : watchedFetch(address, options);

// Whatever was saved last is what is picked next.
const blobs = new Map();
let savedFile = null;
after(URL, "createObjectURL", (address, blob) => blobs.set(address, blob));

/** Answers whether the click was one that saves or picks a file. */
function handleFile(element) {
  if (element.download) {
    savedFile = new File([blobs.get(element.href)], element.download);
  } else if (element.type === "file" && savedFile) {
    const picked = new DataTransfer();
    picked.items.add(savedFile);
    element.files = picked.files;
    element.dispatchEvent(new Event("change", { bubbles: true }));
  }
  return Boolean(element.download) || element.type === "file";
}

const nativeClick = HTMLElement.prototype.click;
HTMLElement.prototype.click = function () {
  if (!handleFile(this)) nativeClick.call(this);
};
addEventListener("click", (event) => handleFile(event.target) && event.preventDefault(), true);
