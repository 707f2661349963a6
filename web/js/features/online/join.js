// Finding a table, and taking an open seat.
// Opening a link takes none, so a chat program's preview cannot.

import { html } from "../../dom.js";
import { heldTable, listedTable } from "../../held-tables.js";
import { holdTable, takeSeat } from "../../household.js";
import { go, showPage } from "../../router.js";
import { forget, randomHex, recall, remember } from "../../storage.js";
import { transport } from "../../transport/index.js";
import { actionButton } from "../../ui/controls.js";
import { report, toast } from "../../ui/notify.js";
import { cardSheet } from "../../ui/sheet.js";
import { listed, say, t } from "../../words.js";
import { newRandomness } from "./dice-notes.js";
import { shortForm, whoForm } from "./forms.js";

export function codePage() {
  const field = {
    class: "code",
    inputmode: "numeric",
    placeholder: "0000 0000",
    "data-next": true,
  };
  const form = shortForm(t("online.code.label"), field, t("online.code.find"), findTable);
  return cardSheet(t("online.code.title"), form);
}

/** @param {string} typed A code, or a whole link that was pasted in its place. */
async function findTable(typed) {
  const linked = /#\/table\/(\w+)/.exec(typed)?.[1];
  const digits = typed.normalize("NFKC").replace(/\D/g, "") || "0";
  go(`/table/${linked ?? (await transport.call("GET", `api/codes/${digits}`)).id}`);
}

/** @param {Session} session */
export function joinCard(session) {
  const who = session.view.players.filter(({ open }) => !open).map(({ title }) => say(title));
  /** @type {HTMLElement} */
  const card = html(
    "div",
    { class: "card sky-card" },
    html("h2", {}, who.length ? t("online.invited_by", { who: listed(who) }) : t("online.invited")),
    joinForm(session),
    householdSeats(session),
    actionButton({ label: t("online.watch"), run: () => card.remove() }, "bare"),
  );
  return card;
}

/** @param {Session} session */
export function joinForm(session) {
  const seated = listedTable(session.id)?.players?.map(({ person }) => person) ?? [];
  return whoForm(t("online.sit"), (who) => join(session, who), seated);
}

/**
 * Offers the seats that this browser's household has at the table.
 * @param {Session} session
 */
export function householdSeats({ id }) {
  const players = listedTable(id)?.players ?? [];
  const holders = new Set(players.flatMap(({ holder }) => holder ?? []));
  return [...holders].map((holder) => {
    const who = players.filter((player) => player.holder === holder).map(({ title }) => title);
    const run = () => takeSeat(id, holder).then(showPage);
    return actionButton({ label: t("online.play_as", { who }), icon: "play", run });
  });
}

/**
 * If a join's answer was lost, the seat is taken and only the same key can get its token.
 * @param {Session} session
 */
export function finishInterruptedJoin(session) {
  function finish() {
    const unanswered = recall(`join.${session.id}`);
    if (unanswered && !session.view.yours.length) join(session, unanswered).catch(report);
  }
  let wasConnected = true;
  session.on("connected", (connected) => {
    if (connected && !wasConnected) finish();
    wasConnected = connected;
  });
  finish();
}

/**
 * A seat that another tab of this browser takes is this tab's too.
 * @param {Session} session
 * @param {AbortSignal} signal
 */
export function followOtherTabs(session, signal) {
  const follow = () => seatedElsewhere(session) && showPage();
  addEventListener("storage", follow, { signal });
  follow();
}

/** @param {Session} session */
function seatedElsewhere({ id, token }) {
  return (heldTable(id)?.token ?? token) !== token;
}

/**
 * Two tabs that join at once share the key, and so the seat.
 * @param {Session} session
 * @param {Pick<TakenSeat, "name" | "person">} who
 */
async function join(session, { name, person }) {
  if (seatedElsewhere(session)) return showPage();
  const memo = /** @type {const} */ (`join.${session.id}`);
  const key = recall(memo)?.key ?? randomHex();
  remember(memo, { key, name, person });
  const body = { name, person, key, entropy: newRandomness(session.view) };
  const ask = () => session.call("POST", "join", { body });
  const answer = ask().catch((error) => (error.status ? Promise.reject(error) : ask()));
  const { token } = await answer.catch((error) => {
    if (error.status >= 400 && error.status < 500) forget(memo);
    throw error;
  });
  const stored = holdTable(session.id, token);
  forget(memo);
  await showPage();
  if (!stored) toast(t("web.error.no_storage"));
}
