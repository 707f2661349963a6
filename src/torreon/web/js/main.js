import { homePage } from "./home/home-page.js";
import { pageIsCurrent } from "./kept-page.js";
import { features, loadFeatures, loadLobby } from "./lobby.js";
import { preparePlayers } from "./players/first-visit.js";
import { townPage } from "./players/town-page.js";
import { startRouter } from "./router.js";
import { tablePage } from "./table/table-page.js";
import { applyTheme } from "./ui/preferences.js";
import { ignoreRepeats } from "./ui/single-action.js";
import { loadLanguage, preferredLanguage } from "./words.js";

applyTheme();
ignoreRepeats();
// The table moves the focus at every step, and only someone at a keyboard needs to see it.
addEventListener("keydown", () => document.documentElement.toggleAttribute("data-keyboard", true));
addEventListener("pointerdown", () => document.documentElement.removeAttribute("data-keyboard"));
await loadLobby();
await Promise.all([loadFeatures(), loadLanguage(preferredLanguage()), pageIsCurrent]);
preparePlayers();
await startRouter([
  { pattern: /^\/$/, page: homePage },
  {
    pattern: /^\/new\/([^/]+)$/,
    page: async (visit) => (await import("./home/setup-page.js")).setupPage(visit),
  },
  { pattern: /^\/town\/(\w+)$/, page: townPage },
  { pattern: /^\/table\/([\w-]+)$/, page: tablePage },
  {
    pattern: /^\/table\/([\w-]+)\/replay$/,
    page: async (visit) => (await import("./table/replay-page.js")).replayPage(visit),
  },
  ...features.flatMap((feature) => feature.routes ?? []),
]);
