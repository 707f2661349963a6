// The layers of `web/js/`, lowest first. A module imports only from its own layer and those below.
const LAYERS = [
  "(address|changes|dom|job-queue|outages|refusal|storage).js",
  "held-tables.js",
  "offline/",
  "transport/",
  "(household|lobby|router|words).js",
  "art/",
  "ui/",
  "games/",
  "variants/",
  "players/",
  "table/",
  "home/",
  "features/",
  "(app|watchdog).js",
].map((layer) => `^web/js/${layer}`);

module.exports = {
  forbidden: [{ name: "no-circles", severity: "error", from: {}, to: { circular: true } }],
  // Whatever is not allowed here is an error, so a new folder must be given its layer.
  allowed: [
    ...LAYERS.map((layer, index) => ({
      from: { path: layer },
      to: { path: LAYERS.slice(0, index + 1) },
    })),
    { from: { path: "^web/js/art/" }, to: { path: "heraldry.json$" } },
  ],
  allowedSeverity: "error",
};
