// What `tools/build-web.mjs` provides.

/** An imported picture is its `data:` address. */
declare module "*.svg" {
  const address: string;
  export default address;
}
