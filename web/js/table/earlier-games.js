// The games that a table had before its latest rematch.

import { banner } from "../art/heraldry.js";
import { html } from "../dom.js";
import { openDialog } from "../ui/dialog.js";
import { say, t } from "../words.js";

/**
 * @param {Session} session
 * @returns {Action[]}
 */
export function earlierGamesActions(session) {
  const action = { label: t("earlier.title"), icon: "log", run: () => openEarlierGames(session) };
  return session.view.number > 1 ? [action] : [];
}

/** @param {Session} session */
async function openEarlierGames(session) {
  /** @type {EarlierGames} */
  const { games } = await session.call("GET", "earlier");
  const entries = games.map(({ number, players, ending }) =>
    html(
      "li",
      {},
      html(
        "a",
        { href: `#${gamePage(session.id, "replay", number)}` },
        html("b", {}, t("earlier.game", { number })),
        ending && html("small", {}, say(ending, players)),
        html("span", {}, playerTags(players)),
      ),
    ),
  );
  openDialog(t("earlier.title"), html("ul", { class: "plain-list saved" }, entries));
}

/** @param {NamedPlayer[]} players */
export function playerTags(players) {
  return players.map(({ burgh, title }) => html("bdi", {}, banner(burgh), say(title)));
}

/**
 * The address of one game's replay or review. It still leads to that game after a rematch.
 * @param {string} id
 * @param {"replay" | "review"} page
 * @param {number} number
 */
export function gamePage(id, page, number) {
  return `/table/${id}/${page}?game=${number}`;
}

/**
 * The game that such an address names, or else the table's current one.
 * @param {Session} session
 * @param {URLSearchParams} query
 * @returns {Promise<View>}
 */
export async function gameAt(session, query) {
  const number = Number.parseInt(query.get("game") ?? "");
  if (Number.isNaN(number) || number === session.view.number) return session.view;
  /** @type {TableView} */
  const game = await session.call("GET", `game?number=${number}`);
  // That is a spectator's view. People keep their banners from game to game.
  const { id, players, people } = session.view;
  const banners = players.map(({ burgh }) => burgh);
  return { ...game, id, people: game.players.map(({ burgh }) => people[banners.indexOf(burgh)]) };
}

/**
 * A page's title, with the game's number where the table has had several.
 * @param {string} title
 * @param {Session} session
 * @param {View} game
 */
export function gameTitle(title, session, { number }) {
  return session.view.number > 1 ? `${t("earlier.game", { number })} · ${title}` : title;
}
