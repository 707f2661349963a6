// The bundle's entry point: loads the lobby and the words, and then draws the first page.

import coach from "./features/coach/index.js";
import household from "./features/household/index.js";
import kit from "./features/kit/index.js";
import lab from "./features/lab/index.js";
import learn from "./features/learn/index.js";
import offline from "./features/offline/index.js";
import online from "./features/online/index.js";
import solving from "./features/solving/index.js";
import { hasFace } from "./games/index.js";
import { homePage } from "./home/home-page.js";
import { setupPage } from "./home/setup-page.js";
import { features, loadLobby, lobby } from "./lobby.js";
import { isOutage, reloadWhenReachable } from "./outages.js";
import { carryOverHousehold, carryOverPreferences } from "./players/carry-over.js";
import { townPage } from "./players/town-page.js";
import { startRouter } from "./router.js";
import { replayPage } from "./table/replay-page.js";
import { tablePage } from "./table/table-page.js";
import { applyTheme } from "./ui/preferences.js";
import { ignoreRepeats } from "./ui/presses.js";
import { failurePage } from "./ui/sheet.js";
import { loadLanguage, preferredLanguage } from "./words.js";

/** @type {Record<string, Feature>} The lobby names those that the host supports. */
const FEATURES = { coach, household, kit, lab, learn, offline, online, solving };

async function start() {
  await loadLobby();
  lobby.games = lobby.games.filter(({ name }) => hasFace(name));
  await loadLanguage(preferredLanguage());
  await carryOverHousehold();
  features.push(...lobby.features.map((name) => FEATURES[name]));
  for (const feature of features) feature.start?.();
  const routes = [
    { pattern: /^\/$/, page: homePage },
    { pattern: /^\/new\/([^/]+)$/, page: setupPage },
    { pattern: /^\/town\/(\w+)$/, page: townPage },
    { pattern: /^\/table\/([\w-]+)$/, page: tablePage },
    { pattern: /^\/table\/([\w-]+)\/replay$/, page: replayPage },
    ...features.flatMap((feature) => feature.routes ?? []),
  ];
  await startRouter(routes, failurePage);
}

carryOverPreferences();
applyTheme();
ignoreRepeats();
// The table moves the focus at every step, and only someone at a keyboard needs to see it.
addEventListener("keydown", () => document.documentElement.toggleAttribute("data-keyboard", true));
addEventListener("pointerdown", () => document.documentElement.removeAttribute("data-keyboard"));
start().catch((error) => (isOutage(error) ? reloadWhenReachable() : reportError(error)));
