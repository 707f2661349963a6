// The variant lab: test a variant, or ask for one.

import { variantAddress } from "../../lobby.js";
import { go } from "../../router.js";
import { t } from "../../words.js";

export const FLASK = "M9 3h6M10 3v7l-5.5 9a1.3 1.3 0 0 0 1 2h13a1.3 1.3 0 0 0 1-2L14 10V3M7.5 15h9";
export const LENS = "M10 17a7 7 0 1 0 0-14 7 7 0 0 0 0 14zM15 15l6 6";

/** @type {Feature} */
export default {
  stylesheet: new URL("lab.css", import.meta.url),
  routes: [
    {
      pattern: /^\/lab\/([\w-]+)$/,
      page: async (visit) => (await import("./test-page.js")).testPage(visit),
    },
    {
      pattern: /^\/lab\/([\w-]+)\/search$/,
      page: async (visit) => (await import("./search-page.js")).searchPage(visit),
    },
  ],
  variantActions: (variant) => [
    { label: t("lab.web.test"), icon: FLASK, run: () => go(`/lab/${variantAddress(variant)}`) },
  ],
};
