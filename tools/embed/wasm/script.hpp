#pragma once

#include <cstddef>
#include <cstdint>

// script.js defines these.

/// Calls the listener that JavaScript gave to `instantiate`.
extern "C" void tellScript(const char* kind, const char* text, const char* key = "");

/// The size of what a Zstandard frame holds, or -1 if it is not sound. The script keeps that for `takeDecompressed`.
extern "C" std::ptrdiff_t decompressInScript(const std::uint8_t* frame, std::size_t size);
extern "C" void takeDecompressed(std::uint8_t* into);
