declare module "*.css";

declare module "*/unpack.wasm" {
  const base64: string;
  export default base64;
}
