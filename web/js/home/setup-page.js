// Everything behind the one-tap game: presets, players, dice and every setting.

import { html, setAttributes } from "../dom.js";
import { openingOf, setupAddress, setupAt } from "../lobby.js";
import { replaceAddress } from "../router.js";
import { openTable } from "../table/open-table.js";
import { diceField } from "../table/seats-dialog.js";
import { actionButton } from "../ui/controls.js";
import { sheet } from "../ui/sheet.js";
import { setupButtons, variantActions } from "../variants/actions.js";
import { VariantForm } from "../variants/variant-form.js";
import { t } from "../words.js";
import { SeatsForm } from "./seats-form.js";

/** @param {Visit} visit */
export async function setupPage({ parts: [game], query, signal }) {
  const setup = await setupAt(game, query);
  const { head_start: steps, keep_it_even: keepEven } = setup;
  const linked = query.has("head_start") || keepEven ? { steps, keepEven } : null;
  let { dice } = setup;
  /** @type {Variant} */
  let variant = setup;
  const rules = new VariantForm(setup, (changed) => seats.show((variant = changed)));
  const seats = new SeatsForm(setup, { first: setup.first, linked }, showAddress);

  /** @returns {Setup} */
  function shown() {
    const { steps: head_start, keepEven: keep_it_even } = seats.headStart;
    return { ...variant, head_start, keep_it_even, first: seats.first, dice };
  }

  function showAddress() {
    if (!signal.aborted) replaceAddress(`/new/${setupAddress(shown())}`);
  }

  /** Waits for pending edits first, since this very press may have committed a typed number. */
  async function chosen() {
    if (!(await rules.chosen())) return null;
    await seats.settled;
    return shown();
  }

  async function start() {
    const final = await chosen();
    if (!final) return;
    // The steps will slide, so Back must bring the players' latest, and not those in the address.
    const unlinked = setupAddress({ ...final, head_start: [], keep_it_even: false });
    if (final.keep_it_even) replaceAddress(`/new/${unlinked}`);
    await openTable({ ...openingOf(final), seats: seats.taken });
  }

  setAttributes(rules.settings, { class: "card", open: setup.preset === null });
  const players = html(
    "div",
    { class: "card stack", onchange: showAddress },
    seats.players,
    rules.field("players"),
    diceField(dice, (kind) => (dice = kind)),
  );
  const others = setupButtons((one) => variantActions(one, seats.taken), setup, chosen);
  const startButton = actionButton(
    { label: t("web.start"), icon: "play", run: start },
    "primary large",
  );
  const form = html(
    "div",
    { class: "setup" },
    html("div", { class: "stack" }, players, seats.headStartCard),
    html(
      "div",
      { class: "stack" },
      html("div", { class: "card" }, rules.presets),
      rules.settings,
      html("div", { class: "card menu" }, others),
    ),
    html("div", { class: "start" }, startButton),
  );
  return sheet(t(`${setup.game}.name`), form);
}
