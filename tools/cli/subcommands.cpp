#include "tools/cli/subcommands.hpp"

#include "tools/variants/variants.hpp"

namespace bagh {

std::vector<Subcommand> subcommands() {
    std::vector<Subcommand> all;
    all.push_back(variantsCommand());
    return all;
}

} // namespace bagh
