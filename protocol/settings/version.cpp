#include "protocol/settings/version.hpp"

namespace bagh {

std::string_view programVersion() {
    return BAGH_VERSION;
}

} // namespace bagh
