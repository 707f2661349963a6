// What `tools/build-web.mjs` and `site/pages.py` provide.

/** An imported picture is its `data:` address. */
declare module "*.svg" {
  const address: string;
  export default address;
}

/** The service worker's release: its name, and the SHA-256 of each file by its path. */
declare const RELEASE: { name: string; files: Record<string, string> };
