// The page's only plain script. It unpacks the rest, compiles the wasm and starts the app.

import { unpack } from "./unpack";

async function boot(): Promise<void> {
  const payload = document.getElementById("payload");
  const [wasmSize = 0, size = 0] = (payload?.dataset.ends ?? "").split(" ").map(Number);
  const bytes = unpack(payload?.textContent ?? "", size);
  payload?.remove();
  // The page's policy allows this very script by its hash.
  const app = Object.assign(document.createElement("script"), {
    core: await WebAssembly.compile(bytes.subarray(0, wasmSize)),
    textContent: new TextDecoder().decode(bytes.subarray(wasmSize)),
  });
  document.body.append(app);
}

boot().catch(() => {
  const message = document.createElement("p");
  message.className = "unable";
  message.textContent =
    "winlose needs WebAssembly, which is missing or turned off in this browser. Try a recent Chrome, Edge, Firefox or Safari.\n" +
    "이 브라우저에서는 WebAssembly를 쓸 수 없어 winlose가 실행되지 않습니다. 최신 Chrome, Edge, Firefox, Safari에서 열어 보세요.";
  document.body.replaceChildren(message);
});
