// @ts-nocheck: this is input to Emscripten's linker. It defines what script.hpp declares.
/* global addToLibrary, Module, UTF8ToString */

addToLibrary({
    tellScript__deps: ["$UTF8ToString"],
    tellScript: (kind, text, key) => Module.listener(UTF8ToString(kind), UTF8ToString(text), UTF8ToString(key)),
});
