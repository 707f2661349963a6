import { html } from "../../dom.js";
import { go } from "../../router.js";
import { transport } from "../../transport/index.js";
import { sheet } from "../../ui/sheet.js";
import { t } from "../../words.js";
import { shortForm } from "./forms.js";

export function codePage() {
  const field = {
    class: "code",
    inputmode: "numeric",
    placeholder: "0000 0000",
    "data-next": true,
  };
  const form = shortForm(t("online.code.label"), field, t("online.code.find"), findTable);
  return sheet(t("online.code.title"), html("div", { class: "card lone-card" }, form));
}

/** @param {string} typed A code, or a whole link that was pasted in its place. */
async function findTable(typed) {
  const linked = /#\/table\/(\w+)/.exec(typed)?.[1];
  const digits = typed.normalize("NFKC").replace(/\D/g, "") || "0";
  go(`/table/${linked ?? (await transport.call("GET", `api/codes/${digits}`)).id}`);
}
