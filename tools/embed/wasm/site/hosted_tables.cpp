#include "tools/embed/wasm/site/hosted_tables.hpp"

#include "engine/tables/solvable.hpp"
#include "engine/tables/store.hpp"
#include "tools/embed/wasm/script.hpp"

#include <algorithm>
#include <functional>

namespace bagh {
namespace {

constexpr std::size_t decodedBytes = std::size_t{24} << 20;

/// Reads even the file's index only when it is probed, since only slow work can wait.
class DeferredStore final : public Store {
public:
    using Opener = std::function<Result<std::unique_ptr<Store>>()>;

    explicit DeferredStore(Opener open) : open_(std::move(open)) {}

    [[nodiscard]] const TableReader& reader() const override {
        if (!open()) throw Awaited();
        return store_->reader();
    }

    [[nodiscard]] bool holdsStages() const override { return !open() || store_->holdsStages(); }

    [[nodiscard]] Result<Value> find(const Position& position) override {
        if (const Status opened = open(); !opened) return opened.error();
        return store_->find(position);
    }

    void expect(const Position& position) override {
        if (open()) store_->expect(position);
    }

private:
    Status open() const {
        if (store_) return {};
        auto opened = open_();
        if (!opened) return opened.error();
        store_ = *std::move(opened);
        return {};
    }

    Opener open_;
    mutable std::unique_ptr<Store> store_;
};

Error readOnly() {
    return {"the site's tables can only be read"};
}

} // namespace

class HostedTables::HostedFile final : public File {
public:
    HostedFile(HostedTables& all, const std::string& name) : host_(all), name_(name), listing_(all.files_[name]) {}

    [[nodiscard]] FileFacts facts() const override { return {.isPlain = true, .size = listing_.size}; }

    [[nodiscard]] Status read(std::uint64_t offset, std::span<std::uint8_t> bytes) const override {
        if (const auto kept = host_.sections_.find(listing_.firstKey + offset); kept && kept->size() == bytes.size()) {
            std::ranges::copy(*kept, bytes.begin());
            return {};
        }
        if (!mayCome(offset)) return error("a part could not be fetched");
        ask(offset, bytes.size());
        throw Awaited();
    }

    void expect(std::uint64_t offset, std::size_t count) const override {
        if (mayCome(offset) && !host_.sections_.find(listing_.firstKey + offset)) ask(offset, count);
    }

    Status write(std::optional<std::uint64_t>, ByteView) override { return readOnly(); }
    Status truncate(std::uint64_t) override { return readOnly(); }
    Status sync() override { return readOnly(); }
    [[nodiscard]] Result<bool> lock() override { return readOnly(); }

private:
    [[nodiscard]] bool mayCome(std::uint64_t offset) const {
        return host_.isPatient_ && !host_.failed_.contains(listing_.firstKey + offset);
    }

    void ask(std::uint64_t offset, std::size_t count) const {
        tellScript("read", fmt::format("{} {} {}", name_, offset, count).c_str());
    }

    HostedTables& host_;
    std::string name_;
    const Listing& listing_;
};

void HostedTables::list(const std::string& name, std::uint64_t size) {
    const std::uint64_t firstKey = std::uint64_t{files_.size()} << 32;
    files_[name] = {size, firstKey};
}

void HostedTables::add(const std::string& name, std::uint64_t offset, ByteView bytes) {
    const std::uint64_t key = files_.at(name).firstKey + offset;
    if (bytes.empty())
        failed_.insert(key);
    else
        sections_.add(key, {bytes.begin(), bytes.end()}, bytes.size());
}

std::shared_ptr<const Tables> HostedTables::find(const Rules& rules) {
    // Under the ban they are exact nowhere, and the search would fetch them all over.
    if (rules.repetition() == Repetition::forbid) return nullptr;
    for (const TableVersion version : {TableVersion::rows, TableVersion::cubes}) {
        const std::string name = tableFileName(rules, version);
        const auto found = files_.find(name);
        if (found == files_.end() || (version == TableVersion::rows && !startsFull(rules))) continue;
        const auto open = [this, name, rules] {
            return openStore(InputFile(std::make_unique<HostedFile>(*this, name)), rules, decodedBytes);
        };
        auto& tables = found->second.tables;
        if (!tables) tables = std::make_shared<const Tables>(name, rules, std::make_unique<DeferredStore>(open));
        return tables;
    }
    return nullptr;
}

} // namespace bagh
