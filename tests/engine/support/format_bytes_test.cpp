#include "engine/support/text.hpp"

#include <doctest/doctest.h>

namespace bagh {

TEST_CASE("a size has two or three digits, and takes the next unit where rounding would give it four") {
    CHECK(formatBytes(0) == "0 bytes");
    CHECK(formatBytes(1) == "1 byte");
    CHECK(formatBytes(999) == "999 bytes");
    CHECK(formatBytes(999.6) == "1.0 kB");
    CHECK(formatBytes(9949) == "9.9 kB");
    CHECK(formatBytes(9951) == "10 kB");
    CHECK(formatBytes(999'499) == "999 kB");
    CHECK(formatBytes(999'500) == "1.0 MB");
    CHECK(formatBytes(382'031'459) == "382 MB");
    CHECK(formatBytes(1.9e9) == "1.9 GB");
    CHECK(formatBytes(4.6e12) == "4.6 TB");
    CHECK(formatBytes(2e21) == "2000 EB");
}

} // namespace bagh
