/** A release's name, and the SHA-256 of each file by its path. */
type Release = { name: string; files: Record<string, string> };

/** In the service worker: the release that it came with. */
declare const RELEASE: Release;
