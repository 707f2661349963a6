// Chooses other rules, in a dialog over whatever they are for.

import { fill, html } from "../dom.js";
import { actionButton, chips, fieldset } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { t } from "../words.js";
import { VariantForm } from "./variant-form.js";

/**
 * The dialog stays open until the rules have been used, so that refused ones can be changed.
 * @param {Variant[]} variants One for each game on offer. The first is shown.
 * @param {(variant: Variant) => unknown} use
 * @param {{ without?: string, label?: string }} [options]
 */
export function chooseRules(variants, use, { without, label } = {}) {
  const forms = Object.fromEntries(
    variants.map((variant) => [variant.game, new VariantForm(variant, undefined, without)]),
  );
  const slot = html("div", { class: "stack" });
  const [{ game: first }] = variants;
  let form = forms[first];

  /** @param {string} game */
  function show(game) {
    form = forms[game];
    fill(slot, form.presets, form.settings);
  }

  async function run() {
    const chosen = await form.chosen();
    if (!chosen) return;
    await use(chosen);
    dialog.close();
  }

  show(first);
  const games = variants.map(({ game }) => ({ value: game, label: t(`${game}.name`) }));
  const dialog = openDialog(
    t(games.length > 1 ? "coach.web.rules" : "table.change_rules"),
    games.length > 1 && fieldset(t("coach.web.game"), chips("game", games, first, show)),
    slot,
    actionButton({ label: label ?? t("coach.web.use_rules"), icon: "check", run }, "primary"),
  );
}
