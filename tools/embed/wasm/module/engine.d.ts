/** Emscripten writes engine.js. */
export default function load(options: object): Promise<unknown>;
