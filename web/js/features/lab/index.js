// The variant lab: test a variant, or ask for one.

import { setupAddress } from "../../lobby.js";
import { go } from "../../router.js";
import { t } from "../../words.js";
import { searchPage } from "./search-page.js";
import { testPage } from "./test-page.js";

/** @type {Feature} */
export default {
  routes: [
    { pattern: /^\/lab\/([\w-]+)$/, page: testPage },
    { pattern: /^\/lab\/([\w-]+)\/search$/, page: searchPage },
  ],
  variantActions: (variant) => [
    { label: t("lab.web.test"), icon: "flask", run: () => go(`/lab/${setupAddress(variant)}`) },
  ],
};
