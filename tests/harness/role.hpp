#pragma once

#include <map>
#include <string>
#include <vector>

namespace bagh::test {

/// Lets a program of tests stand in for another program: `NAME_tests ROLE WORD...` calls `act` and runs no test.
struct Role {
    using Act = int (*)(const std::vector<std::string>& words);

    Role(const std::string& name, Act act) { all()[name] = act; }

    static std::map<std::string, Act>& all() {
        static std::map<std::string, Act> roles;
        return roles;
    }
};

} // namespace bagh::test
