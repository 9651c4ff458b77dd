/** The worker's script, put here by `bundle.mjs`. */
declare const WORKER_SOURCE: string;

declare module "*.css";

declare module "*/unpack.wasm" {
  const base64: string;
  export default base64;
}
