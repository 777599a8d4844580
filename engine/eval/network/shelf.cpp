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
    if (restock_ != nullptr) restock_(rules);
    std::vector<ByteView> files{own_};
    for (const EmbeddedFile& file : builtInNetworks())
        files.emplace_back(reinterpret_cast<const std::uint8_t*>(file.bytes.data()), file.bytes.size());

    const std::scoped_lock lock(mutex_);
    decoded_.resize(files.size());
    Networks found;
    for (std::size_t i = 0; i < files.size(); ++i) {
        if (!isNetworkFor(files[i], rules)) continue;
        if (!decoded_[i]) {
            auto network = decodeNetwork(files[i], rules);
            if (!network) continue;
            decoded_[i] = std::make_shared<const Network>(*std::move(network));
        }
        const InputPlan& plan = decoded_[i]->inputs.plan();
        auto& place = plan.purpose == Purpose::ban ? found.ban : found.usual;
        if (!place && suits(plan, rules)) place = decoded_[i];
    }
    return found;
}

} // namespace network
} // namespace bagh
