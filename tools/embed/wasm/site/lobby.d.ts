/** Emscripten writes lobby.js. */
export default function load(options: object): Promise<unknown>;
