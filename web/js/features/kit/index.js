// The button that makes a variant's printable kit.

import { t } from "../../words.js";
import { openKitForm } from "./form.js";

const PRINTER = "M7 8V3h10v5M7 17H3V8h18v9h-4M7 13h10v8H7z";

/**
 * @param {Variant} variant
 * @param {Company} [company]
 * @returns {Action[]}
 */
function printActions(variant, company) {
  const run = () => openKitForm(variant, company);
  return [{ label: t("kit.web.open"), icon: PRINTER, run }];
}

/** @type {Feature} */
export default {
  gameActions: printActions,
  variantActions: printActions,
  rulesActions: printActions,
};
