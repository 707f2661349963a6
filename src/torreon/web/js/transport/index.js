// The page names its transport: a module in this folder whose default export is a `Transport`.

const name = document.querySelector('meta[name="torreon-transport"]')?.getAttribute("content");

/** @type {Transport} */
export const transport = (await import(`./${name}.js`)).default;
