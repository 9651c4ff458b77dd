/** The worker's script, put here by `bundle.mjs`. */
declare const WORKER_SOURCE: string;

declare module "*.css";
