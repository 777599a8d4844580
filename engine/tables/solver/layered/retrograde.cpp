#include "engine/tables/solver/layered/retrograde.hpp"

#include "engine/game/layouts.hpp"
#include "engine/tables/solver/layered/bit_moves.hpp"
#include "engine/tables/solver/layered/kernels.hpp"
#include "engine/tables/solver/layered/links.hpp"

#include <atomic>

namespace bagh::layered {
namespace {

/// Once the moves of a row have led to this many changes for each lane, marking them saves nothing.
constexpr std::size_t changesWorthMarking = 2;

/// With fewer changes than one for so many lanes, listing them is quicker than marking them.
constexpr std::size_t lanesPerListedChange = 12;

/// Whole rows are met in vectors while more than one lane in this many is still in question.
constexpr std::size_t lanesPerVectorCandidate = 12;

/// How many moves a candidate is tried against before the list is weeded.
constexpr std::size_t movesPerSieve = 4;

/// Nobody knows how many plies there will be. The goats' wins are the longer, since they must shut the tigers in.
double shareAfter(int plies, Side winner) {
    const double pliesToHalfWay = winner == Side::tigers ? 6 : 40;
    return plies / (plies + pliesToHalfWay);
}

/// One word of each lane of a row.
struct Line {
    Line(const Row& of, std::size_t which, std::size_t words)
        : row(of), word(which), stride(of.stride()), number((of.number * words) + which),
          offset((of.lanesBefore * words) + (which * stride)) {}

    const Row& row;
    std::size_t word;
    std::size_t stride;
    std::size_t number;
    std::size_t offset;
};

/// The positions of a layer with one side to move.
template <typename Word>
class Turn {
public:
    using Item = LaneBits<Word>;

    Turn(const Row& end, std::size_t words)
        : settled_(end.lanesBefore * words * sizeof(Word)), news_(end.lanesBefore * words * sizeof(Item)),
          newsStarts_(end.number * words), newsCounts_(end.number * words) {}

    /// Bits that stand for no position are always set.
    [[nodiscard]] Word* settled(std::size_t offset) const { return &settled_.as<Word>()[offset]; }

    /// What this side's last ply has settled in a line. Those of all lines lie side by side, and so stay in the cache.
    [[nodiscard]] std::span<const Item> news(std::size_t line) const {
        return {news_.as<Item>().data() + newsStarts_[line], newsCounts_[line]};
    }

    /// By line.
    [[nodiscard]] std::span<const Lane> newsCounts() const { return newsCounts_; }

    void forgetNews() {
        std::ranges::fill(newsCounts_, Lane{0});
        newsEnd_ = 0;
    }

    /// Gives the news: the bits of the list that were open.
    std::span<const Item> settle(const Line& line, std::span<Item> list) {
        Word* const words = settled(line.offset);
        std::size_t length = 0;
        for (const Item& item : list) {
            const std::size_t lane = item.lane;
            const Word fresh = item.bits() & ~words[lane];
            words[lane] |= fresh;
            list[length] = Item::of(lane, fresh);
            length += fresh != 0 ? 1 : 0;
        }
        if (length == 0) return {};
        newsStarts_[line.number] = newsEnd_.fetch_add(length, std::memory_order_relaxed);
        newsCounts_[line.number] = static_cast<Lane>(length);
        std::ranges::copy(list.first(length), &news_.as<Item>()[newsStarts_[line.number]]);
        return list.first(length);
    }

private:
    Pages settled_;
    Pages news_;
    std::vector<std::size_t> newsStarts_;
    std::vector<Lane> newsCounts_;
    alignas(64) std::atomic<std::size_t> newsEnd_ = 0;
};

template <typename Word>
class WordRetrograde final : public Retrograde {
public:
    WordRetrograde(const Shape& shape, Sheet& tigers, Sheet* landings, const RowWorkers& workers)
        : shape_(shape), bits_(shape.geometry().bits), words_(bits_.words()), rows_(shape.end().number),
          tigerSheet_(tigers), landings_(landings), workers_(workers), links_(shape, workers),
          tigers_(shape.end(), words_), goats_(shape.end(), words_),
          capturesLost_(shape.end().lanesBefore * words_ * sizeof(Word)),
          stripsDue_(shape.end().stripsBefore * sizeof(Score)), linesDue_(rows_ * words_), isStirred_(rows_),
          lanesBefore_(rows_ + 1, shape.end().lanesBefore), desks_(workers.size()) {
        moves_.reserve(words_);
        for (std::size_t word = 0; word < words_; ++word)
            moves_.emplace_back(shape.geometry(), word);
        for (std::size_t row = 0; row < rows_; ++row)
            lanesBefore_[row] = shape.row(row).lanesBefore;
    }

    void findWins(Side winner) override {
        winner_ = winner;
        ply_ = 0;
        tigers_.forgetNews();
        goats_.forgetNews();
        forEachLine([&](const Line& line, Desk&) { reset(line); });
        if (winner == Side::tigers) positions_ = countOpen(tigers_);
        // A side with no move has lost.
        for (Side side = opponent(winner);; side = opponent(side), ++ply_) {
            if (ply_ > maxPlies)
                throw Fault(fmt::format("a win takes more than {} plies, which tables cannot hold", maxPlies));
            if (side == Side::goats)
                playGoats();
            else if (!playTigers())
                break;
        }
        notWon_[sideNumber(winner)] = {countOpen(goats_), countOpen(tigers_)};
    }

    void addDraws(Side toMove, const Row& row, const TigerBits::Layout& layout,
                  std::span<Score> scores) const override {
        const Turn<Word>& turn = toMove == Side::goats ? goats_ : tigers_;
        kernels_.raiseToDraw(scores, Word{1} << layout.bit, turn.settled(Line(row, layout.word, words_).offset));
    }

    [[nodiscard]] std::array<CensusLayer, 2> census() const override {
        std::array<CensusLayer, 2> layers;
        for (const Side side : {Side::goats, Side::tigers}) {
            const Count notWon = notWon_[sideNumber(side)][sideNumber(side)];
            const Count notLost = notWon_[sideNumber(opponent(side))][sideNumber(side)];
            const auto byVerdict = [&](std::uint64_t Count::* kind) {
                return std::array{positions_.*kind - notLost.*kind, notWon.*kind + notLost.*kind - positions_.*kind,
                                  positions_.*kind - notWon.*kind};
            };
            layers[sideNumber(side)] = {0, captured(), side, byVerdict(&Count::all), byVerdict(&Count::distinct)};
        }
        layers[sideNumber(Side::tigers)].longestWins = longestWins_;
        return layers;
    }

private:
    using Item = LaneBits<Word>;

    /// Some goat moves of a line: where they lead, with the tigers to move.
    struct Way {
        const Word* settled;
        const Lane* lanes;
        std::size_t symmetry;
    };

    /// The news at the end of such moves.
    struct Source {
        std::span<const Item> news;
        const Lane* back; ///< null if they keep the lanes
        std::size_t symmetry;
    };

    /// One thread's scratch.
    struct alignas(64) Desk {
        std::array<Word, maxStride> marks{};
        std::array<Item, maxStride> list{};
        std::array<SpareStrip, 8 * sizeof(Word)> spares{};
        std::array<Sheet::Strip, 8 * sizeof(Word)> strips{};
        std::vector<Source> sources;
        std::vector<Way> ways;
        std::vector<const Word*> straight; ///< `settled` of the first ways, which keep the lanes
    };

    struct Count {
        std::uint64_t all = 0;
        std::uint64_t distinct = 0;
    };

    static std::size_t sideNumber(Side side) { return static_cast<std::size_t>(side); }

    [[nodiscard]] int captured() const { return shape_.geometry().rules().goats() - shape_.goats(); }
    [[nodiscard]] Score scoreAt(int plies) const { return winner_ == Side::tigers ? winIn(plies) : lossIn(plies); }

    template <typename Wanted, typename Work>
    void forEachLine(Wanted isWanted, Work work) {
        const double share = shareAfter(ply_, winner_);
        workers_.forEachRow(0, rows_, {share, share}, [&](std::size_t number, unsigned worker) {
            if (!isWanted(number)) return;
            const Row row = shape_.row(number);
            for (std::size_t word = 0; word < words_; ++word)
                work(Line(row, word, words_), desks_[worker]);
        });
    }

    template <typename Work>
    void forEachLine(Work work) {
        forEachLine([](std::size_t) { return true; }, work);
    }

    [[nodiscard]] std::span<Score> stripsDue(const Line& line) const {
        const std::size_t first = bits_.placeBeside(line.row.highGoats, line.word, 0);
        const auto count = static_cast<std::size_t>(std::popcount(bits_.beside(line.row.highGoats, line.word)));
        return stripsDue_.as<Score>().subspan(line.row.stripsBefore + first, count);
    }

    void reset(const Line& line) {
        const Lanes& lanes = *line.row.lanes;
        const std::span words(tigers_.settled(line.offset), line.stride);
        std::ranges::fill(words, ~Word{0});
        for (std::size_t lane = 0; lane < lanes.size(); ++lane)
            words[lane] = static_cast<Word>(~bits_.beside(line.row.highGoats | lanes.goats(lane), line.word));
        std::ranges::copy(words, goats_.settled(line.offset));
        linesDue_[line.number] = scoreAt(winner_ == Side::tigers ? 1 : 0);
        std::ranges::fill(stripsDue(line), linesDue_[line.number]);
        isStirred_[line.row.number].store(winner_ == Side::tigers, std::memory_order_relaxed);
    }

    /// Gathers bits into the desk's list, and gives its length. `feed(add)` must call `add(lane, bits)` so many
    /// `times`, for any lane of the line. A few go straight into the list, settled or not. More are merged in the
    /// desk's marks.
    template <typename Feed>
    std::size_t gather(const Line& line, const Turn<Word>& turn, std::size_t times, Desk& desk, Feed feed) const {
        if (times * lanesPerListedChange > line.stride) {
            std::fill_n(desk.marks.begin(), line.stride, Word{0});
            return gatherOntoMarks(line, turn, desk, feed);
        }
        const Word* const settled = turn.settled(line.offset);
        Item* end = desk.list.data();
        feed([&](std::size_t lane, Word bits) {
            __builtin_prefetch(settled + lane);
            *end++ = Item::of(lane, bits);
        });
        return times;
    }

    template <typename Feed>
    std::size_t gatherOntoMarks(const Line& line, const Turn<Word>& turn, Desk& desk, Feed feed) const {
        feed([marks = desk.marks.data()](std::size_t lane, Word bits) { marks[lane] |= bits; });
        return kernels_.listOpen({desk.marks.data(), line.stride}, turn.settled(line.offset), desk.list.data());
    }

    // The goats' plies.

    void playGoats() {
        goats_.forgetNews();
        const auto takeStirred = [&](std::size_t row) {
            const bool was = isStirred_[row].load(std::memory_order_relaxed);
            if (was) isStirred_[row].store(false, std::memory_order_relaxed);
            return was;
        };
        forEachLine(takeStirred, [&](const Line& line, Desk& desk) {
            const std::size_t changes = findSources(line, desk);
            const std::size_t length =
                winner_ == Side::goats ? listBeforeNews(line, changes, desk) : listLostByGoats(line, changes, desk);
            const std::span news = goats_.settle(line, std::span(desk.list).first(length));
            if (landings_ != nullptr) record(*landings_, line, news, scoreAt(ply_ + 1), desk);
        });
    }

    /// Finds the news that the line's moves lead to, and gives its amount.
    std::size_t findSources(const Line& line, Desk& desk) const {
        const Lanes& lanes = *line.row.lanes;
        const std::span counts = tigers_.newsCounts();
        std::size_t changes = 0;
        desk.sources.clear();
        for (const Link& link : links_.of(line.row.number)) {
            const std::size_t other = (link.row * words_) + line.word;
            if (counts[other] == 0) continue;
            const std::span news = tigers_.news(other);
            __builtin_prefetch(news.data());
            changes += news.size();
            desk.sources.push_back({news, link.change.keepsLanes() ? nullptr : lanes.after(link.change).back.data(),
                                    link.change.symmetry});
        }
        if (counts[line.number] == 0) return changes;
        for (const LaneMap& slides : lanes.slides())
            desk.sources.push_back({tigers_.news(line.number), slides.back.data(), 0});
        return changes + (lanes.slides().size() * counts[line.number]);
    }

    /// Lists the positions with a move to one that the last ply has settled.
    std::size_t listBeforeNews(const Line& line, std::size_t changes, Desk& desk) const {
        return gather(line, goats_, changes, desk, [&](auto add) {
            for (const auto [news, back, symmetry] : desk.sources) {
                if (back == nullptr) {
                    for (const Item& item : news)
                        add(item.lane, item.bits());
                } else if (symmetry == 0) {
                    for (const Item& item : news)
                        add(back[item.lane], item.bits());
                } else {
                    const auto& undo = moves_[line.word].undo(symmetry);
                    for (const Item& item : news)
                        add(back[item.lane], undo(item.bits()));
                }
            }
        });
    }

    void findWays(const Line& line, Desk& desk) const {
        desk.ways.clear();
        desk.straight.clear();
        const auto add = [&](std::size_t row, const LaneMap& lanes, std::size_t symmetry) {
            const std::size_t before = lanesBefore_[row];
            const std::size_t offset = (before * words_) + (line.word * (lanesBefore_[row + 1] - before));
            desk.ways.push_back({tigers_.settled(offset), lanes.forward.data(), symmetry});
        };
        const Lanes& lanes = *line.row.lanes;
        std::span links = links_.of(line.row.number);
        for (; !links.empty() && links.front().change.keepsLanes(); links = links.subspan(1)) {
            add(links.front().row, lanes.after({}), 0);
            desk.straight.push_back(desk.ways.back().settled);
        }
        for (const LaneMap& slides : lanes.slides())
            add(line.row.number, slides, 0);
        for (const Link& link : links)
            add(link.row, lanes.after(link.change), link.change.symmetry);
    }

    /// Lists the positions whose moves all lead to settled ones.
    std::size_t listLostByGoats(const Line& line, std::size_t changes, Desk& desk) const {
        const Word* const settled = goats_.settled(line.offset);
        const bool triesAll = ply_ == 0 || changes > changesWorthMarking * line.stride;
        std::size_t length = triesAll ? line.stride : listBeforeNews(line, changes, desk);
        if (length == 0) return 0;
        findWays(line, desk);
        std::span<const Way> ways = desk.ways;
        if (length * lanesPerVectorCandidate > line.stride) {
            const std::span marks(desk.marks.data(), line.stride);
            std::ranges::fill(marks, triesAll ? ~Word{0} : 0);
            for (const Item& item : std::span(desk.list).first(triesAll ? 0 : length))
                marks[item.lane] |= item.bits();
            kernels_.meet(marks, desk.straight);
            length = kernels_.listOpen(marks, settled, desk.list.data());
            ways = ways.subspan(desk.straight.size());
        } else {
            length = weed(std::span(desk.list).first(length), [&](std::size_t lane) { return ~settled[lane]; });
        }
        while (length > 0 && !ways.empty()) {
            std::size_t count = 1;
            while (count < std::min(movesPerSieve, ways.size()) && ways[count].symmetry == ways[0].symmetry)
                ++count;
            const std::span list(desk.list.data(), length);
            length = ways[0].symmetry == 0 ? sieve(list, ways.first(count), std::identity())
                                           : sieve(list, ways.first(count), moves_[line.word].undo(ways[0].symmetry));
            ways = ways.subspan(count);
        }
        return length;
    }

    /// Keeps the bits of the list that `allowed(lane)` has, and gives its new length.
    template <typename Allowed>
    static std::size_t weed(std::span<Item> list, Allowed allowed) {
        std::size_t length = 0;
        for (const Item& item : list) {
            const std::size_t lane = item.lane;
            const Word kept = item.bits() & allowed(lane);
            list[length] = Item::of(lane, kept);
            length += kept != 0 ? 1 : 0;
        }
        return length;
    }

    /// Keeps the bits of the list whose moves by these ways lead to settled positions, and gives its new length.
    template <typename Undo>
    static std::size_t sieve(std::span<Item> list, std::span<const Way> ways, const Undo& undo) {
        std::array<const Word*, movesPerSieve> settled{};
        std::array<const Lane*, movesPerSieve> lanes{};
        for (std::size_t at = 0; at < movesPerSieve; ++at) {
            const Way& way = ways[std::min(at, ways.size() - 1)];
            settled[at] = way.settled;
            lanes[at] = way.lanes;
        }
        return weed(list, [&](std::size_t lane) -> Word {
            Word reached = ~Word{0};
#pragma GCC unroll 4
            for (std::size_t at = 0; at < movesPerSieve; ++at)
                reached &= settled[at][lanes[at][lane]];
            return undo(reached);
        });
    }

    // The tigers' plies.

    /// Whether anything may follow.
    bool playTigers() {
        tigers_.forgetNews();
        const Score now = scoreAt(ply_);
        const auto hasWork = [&](std::size_t row) {
            for (std::size_t line = row * words_; line < (row + 1) * words_; ++line)
                if (goats_.newsCounts()[line] > 0 || linesDue_[line] == now) return true;
            return false;
        };
        forEachLine(hasWork, [&](const Line& line, Desk& desk) {
            const std::span news =
                tigers_.settle(line, std::span(desk.list).first(listSettledByTigers(line, now, desk)));
            if (news.empty()) return;
            record(tigerSheet_, line, news, now, desk);
            stir(line.row.number);
            for (const Link& link : links_.of(line.row.number))
                stir(link.row);
        });
        return noteLongest() || std::ranges::any_of(linesDue_, [](Score due) { return due != 0; });
    }

    void stir(std::size_t row) {
        if (!isStirred_[row].load(std::memory_order_relaxed)) isStirred_[row].store(true, std::memory_order_relaxed);
    }

    /// Marks the positions whose best capture ends the game in this many plies.
    void markCaptures(const Line& line, Score now, Desk& desk) {
        const std::span dues = stripsDue(line);
        const auto first = static_cast<std::size_t>(dues.data() - &stripsDue_.as<Score>()[line.row.stripsBefore]);
        std::fill_n(desk.marks.begin(), line.stride, Word{0});
        Score next = 0;
        std::size_t at = 0;
        for (const unsigned bit : PointSet(bits_.beside(line.row.highGoats, line.word))) {
            if (dues[at] == now) {
                const std::span scores = tigerSheet_.take(line.row, first + at, 0, desk.spares[0]).scores;
                dues[at] = kernels_.markDue(scores, now, Word{1} << bit, desk.marks.data());
            }
            next = now > 0 ? std::max(next, dues[at]) : std::min(next, dues[at]);
            ++at;
        }
        linesDue_[line.number] = next;
        if (winner_ == Side::tigers) return;
        Word* const lost = &capturesLost_.as<Word>()[line.offset];
        std::transform(lost, lost + line.stride, desk.marks.begin(), lost, std::bit_or());
    }

    /// The tigers win by any one move, and lose once their captures and all their slides do.
    std::size_t listSettledByTigers(const Line& line, Score now, Desk& desk) {
        const std::span slides = moves_[line.word].slides();
        const std::size_t firstLine = line.number - line.word;
        const auto feed = [&](auto add) {
            for (const auto& [word, map] : slides)
                for (const Item& item : goats_.news(firstLine + word))
                    add(item.lane, map(item.bits()));
        };
        std::size_t changes = 0;
        for (const auto& each : slides)
            changes += goats_.newsCounts()[firstLine + each.word];
        const bool isDue = linesDue_[line.number] == now;
        if (isDue) markCaptures(line, now, desk);
        const std::size_t length =
            isDue ? gatherOntoMarks(line, tigers_, desk, feed) : gather(line, tigers_, changes, desk, feed);
        if (winner_ == Side::tigers) return length;

        const std::span list(desk.list.data(), length);
        const Word* const goatsWon = goats_.settled(line.row.lanesBefore * words_);
        const std::size_t trapped = weed(list, [&](std::size_t lane) {
            Word escapes = 0;
            for (const auto& [word, map] : slides)
                escapes |= map(~goatsWon[(word * line.stride) + lane]);
            return ~escapes;
        });
        const Word* const capturesLost = &capturesLost_.as<Word>()[line.offset];
        return weed(list.first(trapped), [&](std::size_t lane) { return capturesLost[lane]; });
    }

    /// Takes the first position that the tigers' last ply has settled, if there is one.
    bool noteLongest() {
        const std::span counts = tigers_.newsCounts();
        const auto number = static_cast<std::size_t>(std::ranges::find_if(counts, std::identity()) - counts.begin());
        if (number == counts.size()) return false;
        const Row row = shape_.row(number / words_);
        const Item first = tigers_.news(number).front();
        const PointSet layout = bits_.tigersOf(number % words_)[PointSet(first.bits()).first()];
        const PointSet goats = row.highGoats | row.lanes->goats(first.lane);
        longestWins_[sideNumber(winner_)] = {{layout, goats, 0, static_cast<std::uint8_t>(captured()), Side::tigers},
                                             ply_};
        return true;
    }

    // Both sides'.

    void record(Sheet& sheet, const Line& line, std::span<const Item> list, Score score, Desk& desk) const {
        PointSet used;
        for (const Item& item : list)
            used |= PointSet(item.bits());
        if (used.empty()) return;
        const PointSet present(bits_.beside(line.row.highGoats, line.word));
        const std::size_t first = bits_.placeBeside(line.row.highGoats, line.word, 0);
        std::array<Score*, 8 * sizeof(Word)> scores{};
        for (std::size_t copy = 0; copy < sheet.copies(); ++copy) {
            for (const unsigned bit : used) {
                const std::size_t strip = first + static_cast<std::size_t>((present & PointSet::below(bit)).size());
                desk.strips[bit] = sheet.take(line.row, strip, copy, desk.spares[bit]);
                scores[bit] = desk.strips[bit].scores.data();
            }
            for (const Item item : list)
                for (const unsigned bit : PointSet(item.bits()))
                    scores[bit][item.lane] = std::max(scores[bit][item.lane], score);
            for (const unsigned bit : used)
                sheet.keep(desk.strips[bit]);
        }
    }

    /// By Burnside's lemma, the distinct positions are the mean of those that each symmetry leaves alone.
    Count countOpen(const Turn<Word>& turn) {
        const std::span symmetries = shape_.geometry().split.symmetries();
        std::atomic<std::uint64_t> all = 0;
        std::atomic<std::uint64_t> fixed = 0;
        forEachLine([&](const Line& line, Desk&) {
            const Word* const settled = turn.settled(line.offset);
            std::uint64_t open = 0;
            for (std::size_t lane = 0; lane < line.stride; ++lane)
                open += static_cast<unsigned>(std::popcount(static_cast<Word>(~settled[lane])));
            std::uint64_t kept = open;
            std::uint64_t stabilizers = 1;
            for (std::size_t symmetry = 1; symmetry < symmetries.size(); ++symmetry) {
                if (symmetries[symmetry](line.row.highGoats) != line.row.highGoats) continue;
                ++stabilizers;
                const std::span images =
                    line.row.lanes->after({.symmetry = static_cast<std::uint8_t>(symmetry)}).forward;
                for (std::size_t lane = 0; lane < images.size(); ++lane)
                    if (images[lane] == lane)
                        kept +=
                            static_cast<unsigned>(std::popcount(moves_[line.word].keptBy(symmetry) & ~settled[lane]));
            }
            all += open * (symmetries.size() / stabilizers);
            fixed += kept * (symmetries.size() / stabilizers);
        });
        return {all, fixed / symmetries.size()};
    }

    const Shape& shape_;
    const TigerBits& bits_;
    std::size_t words_;
    std::size_t rows_;
    Sheet& tigerSheet_;
    Sheet* landings_;
    const RowWorkers& workers_;
    Kernels<Word> kernels_ = Kernels<Word>::best();
    std::vector<BitMoves<Word>> moves_; ///< by word
    Links links_;
    Turn<Word> tigers_;
    Turn<Word> goats_;
    Pages capturesLost_; ///< like `settled`: with the tigers to move, every capture has lost by now

    /// The score of the next capture that will settle a position, or release it: 0 if there is none.
    Pages stripsDue_;
    std::vector<Score> linesDue_;

    std::vector<std::atomic<bool>> isStirred_; ///< by row: the goats' next ply has to look at it
    std::vector<std::size_t> lanesBefore_;     ///< by row, which is quicker than asking the shape
    std::vector<Desk> desks_;

    Side winner_ = Side::tigers;
    int ply_ = 0;
    Count positions_;
    std::array<std::array<Count, 2>, 2> notWon_{}; ///< by the winner, then by the side to move
    std::array<std::optional<LongestWin>, 2> longestWins_;
};

} // namespace

bool hasNarrowWords(const Rules& rules) {
    return binomial(rules.board().points().size(), rules.tigers()) <= NarrowSet::capacity;
}

std::unique_ptr<Retrograde> Retrograde::make(const Shape& shape, Sheet& tigers, Sheet* landings,
                                             const RowWorkers& workers) {
    if (hasNarrowWords(shape.geometry().rules()))
        return std::make_unique<WordRetrograde<std::uint32_t>>(shape, tigers, landings, workers);
    return std::make_unique<WordRetrograde<std::uint64_t>>(shape, tigers, landings, workers);
}

} // namespace bagh::layered
