// `index.html` names the transport: a server's HTTP API, or the static site's worker.

import { metaContent } from "../dom.js";
import server from "./server.js";
import worker from "./worker.js";

export const transport = metaContent("torreon-transport") === "worker" ? worker : server;
