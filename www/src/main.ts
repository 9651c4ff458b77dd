// The script of the page and of its workers, which so share one copy of the bindings.

import "./styles.css";
import { loadCore } from "./core/load";
import { serveJob } from "./core/worker";

if (typeof document === "undefined") serveJob();
// The rest is imported late, so that its modules may call the core as they load.
else loadCore().then(async () => (await import("./shell/start")).start());
