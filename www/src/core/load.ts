import init from "../../generated/winlose.js";

/** The boot script hands it over on this script's element. A worker gets it too, ready compiled. */
export const compiledCore = (document.currentScript as HTMLScriptElement & { core: WebAssembly.Module }).core;

export async function loadCore(): Promise<void> {
  await init({ module_or_path: compiledCore });
}
