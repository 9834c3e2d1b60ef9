#include "batch.hpp"

#include <array>
#include <numeric>
#include <stdexcept>

namespace gridwords {
namespace {

// Small boards share a frontier, so that its vectors stay full down to the last levels.
constexpr u32 kMostBoards = 16;
constexpr u32 kGroupCells = 256;

// A board's count and score are summed as one number.
constexpr u32 kScoreBits = 40;

}  // namespace

class Scorer::Worker {
public:
    explicit Worker(const Scorer* scorer) : scorer_(*scorer) {
        marks_.reserve(scorer_.trie_.words.size());
        for (const u32 word : scorer_.trie_.words)
            marks_.push_back({0, word < scorer_.points_.size() ? scorer_.points_[word] : 0});
    }

    // False when the group has too many paths for the frontier.
    bool score_group(Grid& grid, std::span<const Text> boards, Totals totals, const Plan& plan,
                     Stop& stop) {
        start_group();
        const Trie trie = scorer_.trie_.view();
        const auto run = [&] {
            return frontier_.run(plan.kernel, plan.tuning.chunk_budget(trie), stop,
                                 [&](const Hits& hits) { add(hits, grid.board_bits()); });
        };
        std::array<bool, kMostBoards> readable;
        for (u32 board = 0; board < boards.size(); ++board)
            readable[board] = grid.lay(board, boards[board], stop);
        frontier_.reset(grid, trie, plan.tuning.full_states, false);
        for (u32 board = 0; board < boards.size(); ++board)
            for (u32 cell = grid.begin(board); readable[board] && cell < grid.end(board);
                 cell += kGroupCells) {
                if (cell > grid.begin(board) && !run()) return false;
                frontier_.start(cell, std::min(cell + kGroupCells, grid.end(board)));
            }
        if (!run()) return false;
        for (u32 board = 0; board < boards.size(); ++board) {
            const u64 sum = std::reduce(sums_[board].begin(), sums_[board].end());
            if (!readable[board]) continue;
            totals.counts[board] = std::int64_t(sum >> kScoreBits);
            totals.scores[board] = std::int64_t(sum & ((u64(1) << kScoreBits) - 1));
        }
        return true;
    }

private:
    // `seen` is the group's number << 16 | a bit for each of its boards that has the word. Marks
    // of earlier groups are smaller than any of this one, so nothing has to be cleared.
    struct Mark {
        u32 seen, points;
    };

    void start_group() {
        sums_ = {};
        group_ += 1 << kMostBoards;
        if (group_ == 0)  // the count has gone round
            for (Mark& mark : marks_) mark.seen = 0;
    }

    void add(const Hits& hits, u32 board_bits) {
        const u32 group = group_;
        const size_t count = hits.size;
        const u32 *nodes = hits.node.data(), *cells = hits.cell.data();
        Mark* marks = marks_.data();
#pragma GCC unroll 4
        for (size_t hit = 0; hit < count; ++hit) __builtin_prefetch(&marks[nodes[hit]]);
#pragma GCC unroll 4
        for (size_t hit = 0; hit < count; ++hit) {
            Mark& mark = marks[nodes[hit]];
            const u32 board = cells[hit] >> board_bits;
            const u32 seen = std::max(mark.seen, group);
            mark.seen = seen | 1u << board;
            sums_[board][hit % 4] +=
                (mark.points + (u64(1) << kScoreBits)) & (u64(seen >> board & 1) - 1);
        }
    }

    const Scorer& scorer_;
    Frontier frontier_;
    Table<Mark> marks_;  // by node
    u32 group_ = 0;
    std::array<std::array<u64, 4>, kMostBoards> sums_{};  // four a board, so hits need not queue
};

Scorer::Scorer(const Lexicon& lexicon, std::span<const u32> points, u32 min_length)
    : lexicon_(lexicon), points_(points.begin(), points.end()), min_length_(min_length) {
    u64 all = 0;
    for (const u32 some : points) all += some;
    if (points.size() != lexicon.lengths.size() || points.size() >> (64 - kScoreBits) ||
        all >> kScoreBits)
        throw std::invalid_argument("the list has too many words or points to score in batches");
    std::vector<bool> too_short;
    for (const u32 length : lexicon.lengths) too_short.push_back(length < min_length);
    trie_ = prune(lexicon.trie, too_short);
}

Scorer::~Scorer() = default;

void Scorer::score(std::span<const Text> boards, const Tiles& tiles, Shape shape, Totals totals,
                   const Plan& plan, Stop& stop) {
    const auto search_alone = [&](size_t board, size_t threads) {
        Grid grid(tiles, shape);
        if (!grid.lay(0, boards[board], stop)) return;
        const Found found =
            search(lexicon_, grid, min_length_, {plan.kernel, plan.tuning, threads}, stop);
        if (!found.complete) return;
        totals.counts[board] = std::int64_t(found.matches.size());
        totals.scores[board] = 0;
        for (const auto& match : found.matches) totals.scores[board] += points_[match.word];
    };
    if (shape.cells() > plan.tuning.batch_cells) {
        for (size_t board = 0; board < boards.size() && !stop.poll(); ++board)
            search_alone(board, plan.threads);
        return;
    }

    const size_t group =
        std::clamp<size_t>(kGroupCells / std::max<size_t>(shape.cells(), 1), 1, kMostBoards);
    const size_t cells_a_thread = size_t(plan.tuning.chunk_cells) * plan.tuning.thread_chunks;
    const size_t threads = std::min(plan.threads, boards.size() * shape.cells() / cells_a_thread);
    share((boards.size() + group - 1) / group, threads, stop, [&](Tickets& tickets) {
        const auto worker = workers_.borrow(this);
        Grid grid(tiles, shape, u32(group));
        const auto score_some = [&](size_t first, size_t count) {
            const Totals part{totals.counts.subspan(first), totals.scores.subspan(first)};
            return worker->score_group(grid, boards.subspan(first, count), part, plan, stop);
        };
        for (size_t ticket; tickets.take(ticket);) {
            const size_t first = ticket * group, count = std::min(group, boards.size() - first);
            if (score_some(first, count)) continue;
            for (size_t board = first; board < first + count && !stop.stopped(); ++board)
                search_alone(board, 1);
        }
    });
}

}  // namespace gridwords
