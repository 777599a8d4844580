#pragma once

/// Calls the listener that JavaScript gave to `instantiate`. script.js defines it.
extern "C" void tellScript(const char* kind, const char* text, const char* key = "");
