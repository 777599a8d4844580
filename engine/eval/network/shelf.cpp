#include "engine/eval/network/shelf.hpp"

#include "engine/support/embedded.hpp"
#include "engine/support/text.hpp"
#include "engine/support/text_file.hpp"
#include "engine/system/input_file.hpp"

namespace bagh {

std::span<const EmbeddedFile> builtInNetworks();

namespace network {
namespace {

constexpr std::size_t mostFileMiB = 64;

/// With up to this many goats more or fewer to spare, a network still beats the hand-made evaluation.
constexpr int surplusLeeway = 2;

bool suits(const InputPlan& plan, const Rules& rules) {
    const int surplus = surplusOf(rules);
    return plan.leastSurplus - surplusLeeway <= surplus && surplus <= plan.mostSurplus + surplusLeeway;
}

} // namespace

Result<Bytes> readNetworkFile(const std::filesystem::path& path) {
    const auto file = InputFile::open(path);
    if (!file) return file.error();
    if (file->size() > mostFileMiB * mebibyte) return error("it is larger than {} MiB", mostFileMiB);
    auto bytes = file->read(0, static_cast<std::size_t>(file->size()));
    if (!bytes) return bytes;
    if (const Status sound = checkNetworkFile(*bytes); !sound) return sound.error();
    return bytes;
}

std::shared_ptr<const Shelf> Shelf::builtIn() {
    static const auto shelf = std::make_shared<const Shelf>();
    return shelf;
}

Result<std::shared_ptr<const Shelf>> Shelf::with(const std::filesystem::path& file) {
    auto bytes = readNetworkFile(file);
    if (!bytes) return error("cannot use the network {}: {}", quote(file.string()), bytes.error().message);
    return std::make_shared<const Shelf>(*std::move(bytes));
}

Networks Shelf::find(const Rules& rules) const {
    const bool bans = rules.repetition() == Repetition::forbid;
    constexpr std::array purposes{Purpose::usual, Purpose::ban};
    if (restock_ != nullptr) restock_(rules, std::span(purposes).first(bans ? 2 : 1));
    return {firstThatSuits(rules, Purpose::usual), bans ? firstThatSuits(rules, Purpose::ban) : nullptr};
}

std::shared_ptr<const Network> Shelf::findSiege(const Rules& rules) const {
    if (rules.repetition() == Repetition::forbid) return nullptr;
    if (restock_ != nullptr) restock_(rules, std::array{Purpose::siege});
    return firstThatSuits(rules, Purpose::siege);
}

std::shared_ptr<const Network> Shelf::firstThatSuits(const Rules& rules, Purpose purpose) const {
    std::vector<ByteView> files{own_};
    for (const EmbeddedFile& file : builtInNetworks())
        files.emplace_back(reinterpret_cast<const std::uint8_t*>(file.bytes.data()), file.bytes.size());

    const std::scoped_lock lock(mutex_);
    decoded_.resize(files.size());
    for (std::size_t i = 0; i < files.size(); ++i) {
        if (!isNetworkFor(files[i], rules, purpose)) continue;
        if (!decoded_[i]) {
            auto network = decodeNetwork(files[i], rules);
            if (!network) continue;
            decoded_[i] = std::make_shared<const Network>(*std::move(network));
        }
        if (suits(decoded_[i]->inputs.plan(), rules)) return decoded_[i];
    }
    return nullptr;
}

} // namespace network
} // namespace bagh
