import "./styles.css";
import { loadCore } from "./core/load";

function sayUnable(): void {
  const message = document.createElement("p");
  message.className = "unable";
  message.textContent =
    "winlose needs WebAssembly, which is missing or turned off in this browser. Try a recent Chrome, Edge, Firefox or Safari.\n" +
    "이 브라우저에서는 WebAssembly를 쓸 수 없어 winlose가 실행되지 않습니다. 최신 Chrome, Edge, Firefox, Safari에서 열어 보세요.";
  document.body.replaceChildren(message);
}

// The rest is imported late, so that its modules may call the core as they load.
loadCore().then(async () => (await import("./shell/start")).start(), sayUnable);
