// @ts-nocheck: this is input to Emscripten's linker. It defines what script.hpp declares.
/* global addToLibrary, fzstd, HEAPU8, Module, UTF8ToString, decompressed:writable */

addToLibrary({
    tellScript__deps: ["$UTF8ToString"],
    tellScript: (kind, text, key) => Module.listener(UTF8ToString(kind), UTF8ToString(text), UTF8ToString(key)),

    $decompressed: null,
    decompressInScript__deps: ["$decompressed"],
    decompressInScript: (frame, size) => {
        try {
            decompressed = fzstd.decompress(HEAPU8.subarray(frame, frame + size));
            return decompressed.length;
        } catch {
            return -1;
        }
    },
    takeDecompressed__deps: ["$decompressed"],
    takeDecompressed: (into) => {
        HEAPU8.set(decompressed, into);
        decompressed = null;
    },
});
