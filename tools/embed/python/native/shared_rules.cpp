#include "tools/embed/python/native/shared_rules.hpp"

#include "engine/game/chains.hpp"
#include "protocol/settings/options.hpp"
#include "tools/embed/python/native/observation.hpp"

namespace bagh::python {
namespace {

using Names = std::vector<std::string>;

NamedMove nameMove(const std::shared_ptr<const Board>& board, Move move) {
    const std::vector<Point> route = routeOf(*board, move);
    NamedMove named{namesOf(*board, route), {}, board, move};
    for (std::size_t leg = 1; move.isCapture() && leg < route.size(); ++leg)
        named.taken.push_back(board->name(board->between(route[leg - 1], route[leg])));
    return named;
}

RecordDefaults chooseRules(const std::vector<std::pair<std::string, nb::bytes>>& options) {
    Settings settings;
    for (const auto& [name, value] : options)
        orRefuse(setOption(settings, name, viewOf(value)));
    return {settings.catalog, settings.variant, settings.house};
}

void bindMove(nb::module_& module) {
    nb::class_<NamedMove>(module, "Move", nb::is_final(),
                          "A placement, a slide, a jump or a chain, from `Game.legal_moves`.\n\n"
                          "`str(move)` is its name, such as `c3`, `a1a2` or `a1a3c3`, and it is equal to that name.")
        .def_prop_ro(
            "origin",
            [](const NamedMove& move) {
                return move.route.size() > 1 ? std::optional(move.route.front()) : std::nullopt;
            },
            "The point that the piece leaves, or None for a placement.")
        .def_prop_ro(
            "target", [](const NamedMove& move) { return move.route.back(); }, "The point that it ends on.")
        .def_ro("route", &NamedMove::route, "Every point that it stands on, in order.")
        .def_ro("taken", &NamedMove::taken, "The points that each lose a goat, in order.")
        .def("__str__", &NamedMove::name)
        .def("__repr__", [](const NamedMove& move) { return fmt::format("<Move {}>", move.name()); })
        .def("__hash__", [](const NamedMove& move) { return nb::hash(nb::cast(move.name())); })
        .def(
            "__eq__",
            [](const NamedMove& move, nb::handle other) {
                return (nb::isinstance<NamedMove>(other) || nb::isinstance<nb::str>(other)) &&
                       nb::str(other).equal(nb::cast(move.name()));
            },
            nb::arg("other").none(), nb::sig("def __eq__(self, other: object, /) -> bool"))
        .def("__getstate__", [](const NamedMove& move) { return std::pair(move.route, move.taken); })
        .def("__setstate__", [](NamedMove& move, const std::pair<Names, Names>& state) {
            if (state.first.empty()) refuse({"a move has at least one point"});
            new (&move) NamedMove{state.first, state.second};
        });
}

} // namespace

SharedRules::SharedRules(RecordDefaults defaults)
    : defaults_(std::move(defaults)), rules_(defaults_.variant, defaults_.house), actions_(rules_), key_(keyOf(rules_)),
      moves_(actions_.size()) {}

std::shared_ptr<SharedRules> SharedRules::of(const Rules& rules) {
    return std::make_shared<SharedRules>(
        RecordDefaults{.variant = rules.variant(),
                       .house = {rules.goats(), rules.captures(), rules.repetition(), rules.quietLimit()}});
}

std::string SharedRules::keyOf(const Rules& rules) {
    std::string key;
    for (const auto& [name, value] : ruleTags(rules, rules.start()))
        key += fmt::format("{}={}\n", name, value);
    return key;
}

nb::object SharedRules::objectOf(Move move) {
    const auto make = [&] { return nb::cast(nameMove(rules_.variant().board, move)); };
    if (move.isChain()) return make();
    nb::object& kept = moves_[actions_.of(move.from(), move.to())];
    if (!kept.is_valid()) kept = make();
    return kept;
}

MoveObjects SharedRules::objectsOf(std::span<const Move> moves) {
    auto list = nb::steal<MoveObjects>(PyList_New(std::ssize(moves)));
    if (!list.is_valid()) throw nb::python_error();
    for (Py_ssize_t index = 0; const Move move : moves)
        PyList_SetItem(list.ptr(), index++, objectOf(move).release().ptr());
    return list;
}

void bindRules(nb::module_& module) {
    bindMove(module);
    module.def("planes", [] { return Names(planeNames.begin(), planeNames.end()); });
    nb::class_<SharedRules>(module, "Rules")
        .def("__init__",
             [](SharedRules* self, const std::vector<std::pair<std::string, nb::bytes>>& options) {
                 new (self) SharedRules(chooseRules(options));
             })
        .def_prop_ro("key", &SharedRules::key)
        .def_prop_ro("variant", [](const SharedRules& self) { return self.rules().variant().name; })
        .def_prop_ro("tigers", [](const SharedRules& self) { return self.rules().tigers(); })
        .def_prop_ro("goats", [](const SharedRules& self) { return self.rules().goats(); })
        .def_prop_ro("captures", [](const SharedRules& self) { return self.rules().captures(); })
        .def_prop_ro("chains", [](const SharedRules& self) { return self.rules().hasChains(); })
        .def_prop_ro("quiet_limit", [](const SharedRules& self) { return self.rules().quietLimit(); })
        .def_prop_ro("repetition",
                     [](const SharedRules& self) {
                         return repetitionNames[static_cast<std::size_t>(self.rules().repetition())];
                     })
        .def_prop_ro("points", [](const SharedRules& self) { return self.rules().board().plan().names; })
        .def_prop_ro("actions", [](const SharedRules& self) { return self.actions().names(); })
        .def_prop_ro("point_count", [](const SharedRules& self) { return self.rules().board().size(); })
        .def_prop_ro("action_count", [](const SharedRules& self) { return self.actions().size(); })
        .def("symmetries",
             [](const SharedRules& self) {
                 std::vector<std::pair<Permutation, std::vector<Action>>> images;
                 for (const Permutation& symmetry : self.rules().board().symmetries())
                     images.emplace_back(symmetry, self.actions().transformed(symmetry));
                 return images;
             })
        .def("variants", [](const SharedRules& self) {
            Names names;
            for (const Variant& variant : self.defaults().catalog.variants())
                names.push_back(variant.name);
            return names;
        });
}

} // namespace bagh::python
