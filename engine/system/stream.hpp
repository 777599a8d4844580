#pragma once

#include "engine/support/line_reader.hpp"

#include <cstdint>
#include <filesystem>
#include <stop_token>
#include <string_view>
#include <system_error>

namespace bagh {

enum class Stream : std::uint8_t { input, output, error };

/// After a `stop`, reading fails, even if it was already waiting.
[[nodiscard]] ByteSource standardInput(std::stop_token stop = {});
[[nodiscard]] Result<ByteSource> openFile(const std::filesystem::path& path, std::stop_token stop = {});

/// Writes all of `text` with no buffering.
[[nodiscard]] std::error_code writeAll(Stream stream, std::string_view text);

[[nodiscard]] bool isTerminal(Stream stream);

/// Keeps a stream that the program was started without from passing to a file that it opens. Using it still fails.
void reserveStreams();

} // namespace bagh
