// Asks for the paper, the ink and the names, and downloads the PDF.

import { banner } from "../../art/heraldry.js";
import { html, setText } from "../../dom.js";
import { lobby } from "../../lobby.js";
import { isPdf } from "../../offline/kits.js";
import { lineUp, taken } from "../../players/line-up.js";
import { medallion } from "../../players/portrait.js";
import { Refusal } from "../../refusal.js";
import { recall, remember } from "../../storage.js";
import { transport } from "../../transport/index.js";
import { actionButton, chip, chips, fieldset } from "../../ui/controls.js";
import { openDialog } from "../../ui/dialog.js";
import { download } from "../../ui/files.js";
import { explain } from "../../ui/notify.js";
import { variantName } from "../../variants/actions.js";
import { HeadStartField } from "../../variants/head-start-field.js";
import { language, t } from "../../words.js";

const REGIONS_ON_LETTER = /-(US|CA|MX|CL|CO|CR|DO|GT|NI|PA|PH|PR|SV|VE)$/;
const GAME_PARTS = ["rules", "pieces", "cards", "die", "score", "head-starts"];
const CLASSROOM_PARTS = ["worksheet", "class", "answers"];

/**
 * @param {Variant} variant
 * @param {Company} [company]
 */
export function openKitForm(variant, company) {
  const { game, rules, preset } = variant;
  if (lobby.ready_kits && !preset) {
    return void openDialog(t("kit.web.open"), html("p", {}, t("kit.web.only_presets")));
  }
  const chosen = {
    paper: REGIONS_ON_LETTER.test(navigator.language) ? "letter" : "a4",
    ink: "colour",
    language: language(),
    ...recall("kit"),
  };
  const seats = company ?? taken(lineUp(Number(rules.players)));
  const names = seats.map(({ name, burgh }, index) => nameField(index, burgh, name ?? ""));
  const starters = seats.map(({ burgh }) => ({
    name: t(`burgh.${burgh}`),
    burgh,
    picture: () => medallion(banner(burgh)),
  }));
  const headStart = new HeadStartField(variant, starters);
  headStart.show(variant, starters);
  const parts = [...GAME_PARTS, ...(variant.changes.house ? [] : CLASSROOM_PARTS)];
  const switches = parts.map((value) => html("input", { type: "checkbox", value }));
  const partChips = switches.map((input) => chip(input, t(`kit.web.part.${input.value}`)));
  const outcome = html("p", { role: "alert" });

  /**
   * @param {"paper" | "ink" | "language"} name
   * @param {Record<string, string>} labels By value.
   */
  function choice(name, labels) {
    const options = Object.entries(labels).map(([value, label]) => ({ value, label }));
    const row = chips(`kit-${name}`, options, chosen[name], (value) => {
      chosen[name] = value;
      remember("kit", { ...recall("kit"), [name]: value });
    });
    return fieldset(t(`kit.web.${name}`), row);
  }

  async function make() {
    const only = switches.filter((input) => input.checked).map((input) => input.value);
    const { paper, ink } = chosen;
    const order = { game, rules, paper, language: chosen.language, colour: ink === "colour" };
    await headStart.edits.settled;
    const head_start = headStart.steps.some(Boolean) ? headStart.steps : undefined;
    const burghs = seats.map(({ burgh }) => burgh);
    const body = { ...order, names: names.map((field) => field.value), head_start, burghs, only };
    tell(t("kit.web.making"));
    try {
      const pdf = await transport.call("POST", "api/kit", { body });
      if (!(await isPdf(pdf))) throw Refusal.unreachable();
      download(`${game}-${preset ?? "variant"}-${paper}-${order.language}.pdf`, pdf);
      tell(t("kit.web.made"));
    } catch (error) {
      tell(explain(error));
    }
  }

  /** @param {string} text */
  function tell(text) {
    outcome.className = "caution";
    setText(outcome, text);
    outcome.scrollIntoView({ block: "nearest" });
  }

  const lostHeadStart = lobby.ready_kits && variant.head_start.some(Boolean);
  // The head start has a field of its own here.
  const name = variantName({ ...variant, head_start: [] });
  const about = t(variant.changes.house ? "house.kit.about" : "kit.web.about");
  openDialog(
    t("kit.web.open"),
    html("p", {}, html("b", {}, name), ". ", about),
    lostHeadStart && html("p", { class: "caution" }, t("kit.web.no_head_start")),
    !lobby.ready_kits && fieldset(t("kit.web.parts"), html("div", { class: "chips" }, partChips)),
    choice("paper", { a4: "A4", letter: t("kit.web.letter") }),
    choice("ink", { colour: t("kit.web.colour"), black: t("kit.web.black") }),
    choice("language", lobby.languages),
    !lobby.ready_kits && fieldset(t("kit.web.names"), html("div", { class: "menu" }, names)),
    !lobby.ready_kits && headStart.element,
    actionButton({ label: t("kit.web.make"), icon: "download", run: make }, "primary"),
    outcome,
  );
}

/**
 * It shows the name typed here before, unless the burgh has since been given another.
 * @param {number} index
 * @param {number} burghNumber
 * @param {string} given
 */
function nameField(index, burghNumber, given) {
  const burgh = t(`burgh.${burghNumber}`);
  const earlier = recall("kit")?.names?.[index];
  function oninput() {
    const kit = recall("kit");
    remember("kit", { ...kit, names: { ...kit?.names, [index]: { given, typed: field.value } } });
  }
  const field = html("input", {
    type: "text",
    value: earlier && (!given || given === earlier.given) ? earlier.typed : given,
    maxlength: lobby.name_length,
    placeholder: burgh,
    autocomplete: "off",
    "aria-label": t("kit.web.name", { burgh }),
    oninput,
  });
  return field;
}
