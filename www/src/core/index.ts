// The Rust core, with the types generated from it.
export * from "../../generated/winlose.js";
