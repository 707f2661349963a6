/** In the service worker: the release's name, and the SHA-256 of each file by its path. */
declare const RELEASE: { name: string; files: Record<string, string> };
