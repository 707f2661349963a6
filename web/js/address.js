// Reads the page's address as it was meant, whatever a chat or mail program added to the link.

const TRACKING =
  /^(utm_\w+|\w*clid|[gw]braid|igsh(id)?|mibextid|mc_[ce]id|_hs\w+|_g[al]|mkt_tok|si|ref(_src)?)$/i;
// The page's own links have these encoded, apart from a full stop, which never ends one.
const CLOSING_MARKS = /([.,;:!?)\]}'*_~]|%22|%3E|%C2%BB|%E2%80%(9D|99|A6))+$/i;

/** @param {string} hash Such as `#/new/towers?supply=10`. */
export function readAddress(hash) {
  const [path, ...searches] = hash.slice(1).split(/[?&](?:amp;)?/);
  const search = searches.join("&").split("#")[0];
  const pairs = [...new URLSearchParams(search.replace(CLOSING_MARKS, ""))];
  const query = new URLSearchParams(pairs.filter(([name]) => !TRACKING.test(name)));
  return { path: meantPath(path), query };
}

/**
 * A path holds only ASCII letters, digits, `-` and `_`, so it ends at the first other mark.
 * @param {string} path
 */
function meantPath(path) {
  const [plain] = path.replace(/%2F/gi, "/").split(/[^\w/-]/);
  // Underscores put a link in italics. A table's id has none, but the secret of a pass may.
  const parts = plain.replace(/^(\/table\/.*?)_+$/, "$1").split("/");
  return `/${parts.filter(Boolean).join("/")}`;
}
