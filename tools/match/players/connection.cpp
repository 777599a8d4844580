#include "tools/match/players/connection.hpp"

#include "engine/support/text.hpp"
#include "engine/support/text_file.hpp"

namespace bagh {
namespace {

using namespace std::chrono_literals;

constexpr std::size_t floodMiB = 16;
constexpr auto timeToExit = 1s;

} // namespace

void Connection::send(std::string_view line) {
    if (log_ != nullptr) log_->add(party_, '>', line);
    child_->send(fmt::format("{}\n", line));
}

Duration Connection::ask(std::string_view line, const Wait& wait, const Listener& listener) {
    outputBytes_ = errorBytes_ = 0;
    Stopwatch watch;
    send(line);
    for (Duration spent{};; spent = watch.elapsed()) {
        takeErrors(false);
        const bool answered = takeLines(listener);
        if (received_.output.size() > mebibyte) throw Forfeit(Fault::flood, "wrote a line of more than 1 MiB");
        if (outputBytes_ > floodMiB * mebibyte)
            throw Forfeit(Fault::flood, fmt::format("wrote more than {} MiB before {}", floodMiB, wait.awaited));
        if (answered && spent <= wait.patience) return spent;
        if (!answered && child_->hasEnded()) throwCrash(wait.awaited);
        if (spent > wait.patience) break;
        child_->await(received_, std::min(wait.patience - spent, Stopwatch::step));
    }
    if (outputBytes_ > mebibyte)
        throw Forfeit(Fault::flood, fmt::format("wrote more than 1 MiB, and ran out of time before {}", wait.awaited));
    const std::string_view unended = trim(received_.output);
    const bool cut =
        !unended.empty() && unended.find('\n') == std::string_view::npos && !received_.output.ends_with('\n');
    throw Forfeit(wait.ifLate, fmt::format("did not send {} within {:.3f} s{}", wait.awaited,
                                           std::chrono::duration<double>(wait.patience).count(),
                                           cut ? fmt::format("; it wrote {} with no newline", quote(unended)) : ""));
}

void Connection::quit() {
    send("quit");
    child_->finish(received_, timeToExit);
    takeErrors(true);
}

bool Connection::takeLines(const Listener& listener) {
    std::string& text = received_.output;
    std::size_t taken = 0;
    bool answered = false;
    for (std::size_t end = 0; !answered && (end = text.find_first_of("\r\n", taken)) != std::string::npos;
         taken = end + 1) {
        const std::string decoded = decodeText(std::string_view(text).substr(taken, end - taken), Encoding::utf8);
        const std::string_view line = trim(decoded);
        if (line.empty()) continue;
        if (log_ != nullptr) log_->add(party_, '<', line);
        answered = listener(line);
    }
    outputBytes_ += taken;
    text.erase(0, taken);
    return answered;
}

void Connection::takeErrors(bool all) {
    std::string& text = received_.errors;
    const std::size_t whole = all || text.size() > mebibyte ? text.size() : text.rfind('\n') + 1;
    errorBytes_ += whole;
    for (const std::string_view line : splitLines(std::string_view(text).substr(0, whole))) {
        if (log_ != nullptr && errorBytes_ <= floodMiB * mebibyte) log_->add(party_, '!', line);
        if (!trim(line).empty()) lastComplaint_ = trim(line);
    }
    text.erase(0, whole);
}

void Connection::throwCrash(std::string_view awaited) {
    const std::string how = child_->finish(received_, timeToExit).value_or("closed its output");
    takeErrors(true);
    const std::string lastWords = lastComplaint_.empty() ? "" : ", after writing " + quote(lastComplaint_, 200);
    throw Forfeit(Fault::crash, fmt::format("{} before {}{}", how, awaited, lastWords));
}

} // namespace bagh
