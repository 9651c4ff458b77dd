import "./styles.css";
import { loadCore } from "./core/load";

// The rest is imported late, so that its modules may call the core as they load.
loadCore().then(async () => (await import("./shell/start")).start());
