#include "batch.hpp"

#include <array>
#include <optional>
#include <stdexcept>

#include "small_boards.hpp"
#include "tally.hpp"

namespace gridwords {

// Boards are searched in groups, so that vectors stay full down to the last levels.
constexpr u32 kGroupCells = 256;

// The boards of a grid share out the tally's slots. For small boards, each place is a slot.
constexpr u32 kGridSlotBits = 3;
static_assert(Tally::kSlots == Tally::kMostBoards << kGridSlotBits);
static_assert(Tally::kSlots == SmallPiece::kPlaces);

// One thread's memory for searching groups of boards.
class Scorer::Worker {
public:
    explicit Worker(const Scorer* scorer)
        : trie_(scorer->trie_.view()), tally_(trie_, scorer->points_) {}

    static u32 group_size(Shape shape, bool small) {
        if (small) return SmallPiece::kPlaces >> SmallBoards::board_bits(shape);
        return u32(std::clamp<size_t>(kGroupCells / shape.cells(), 1, Tally::kMostBoards));
    }

    void prepare(const Tiles& tiles, Shape shape, const Plan& plan) {
        grid_.reset();
        if (SmallBoards::covers(shape, trie_, plan.kernel))
            small_.reset(tiles, shape, trie_, plan.tuning.small_states);
        else grid_.emplace(tiles, shape, group_size(shape, false));
        tally_.set_slots(grid_ ? kGridSlotBits : SmallBoards::board_bits(shape));
    }

    // False when the group has too many paths to walk them all.
    bool score(std::span<const Text> boards, Totals totals, const Plan& plan, Stop& stop) {
        tally_.start_group(!totals.boards_by_word.empty());
        if (!(grid_ ? search_grid(boards, plan, stop) : search_small(boards, plan, stop)))
            return false;
        for (u32 board = 0; board < boards.size(); ++board) {
            if (!readable_[board]) continue;
            totals.counts[board] = std::int64_t(tally_.count(board));
            totals.scores[board] = std::int64_t(tally_.score(board));
        }
        for (const u32 node : tally_.found()) ++totals.boards_by_word[trie_.words[node]];
        return true;
    }

private:
    bool search_small(std::span<const Text> boards, const Plan& plan, Stop& stop) {
        for (u32 board = 0; board < boards.size(); ++board)
            readable_[board] = small_.lay(board, boards[board]);
        return small_.run(
            plan.kernel, plan.tuning.chunk_budget(trie_), stop, [&](std::span<const u32> hits) {
                tally_.add(hits.size(), [at = hits.data()](size_t hit) { return at[hit]; });
            });
    }

    bool search_grid(std::span<const Text> boards, const Plan& plan, Stop& stop) {
        Grid& grid = *grid_;
        const auto run = [&] {
            return frontier_.run(
                plan.kernel, plan.tuning.chunk_budget(trie_), stop, [&](const Hits& hits) {
                    const u32 *nodes = hits.node.data(), *cells = hits.cell.data();
                    tally_.add(hits.size, [=, bits = grid.board_bits()](size_t hit) {
                        const size_t board = cells[hit] >> bits;
                        return u64(nodes[hit]) * Tally::kSlots + (board << kGridSlotBits) + hit % 4;
                    });
                });
        };
        for (u32 board = 0; board < boards.size(); ++board)
            readable_[board] = grid.lay(board, boards[board], stop);
        frontier_.reset(grid, trie_, plan.tuning.full_states, false);
        for (u32 board = 0; board < boards.size(); ++board)
            for (u32 cell = grid.begin(board); readable_[board] && cell < grid.end(board);
                 cell += kGroupCells) {
                if (cell > grid.begin(board) && !run()) return false;
                frontier_.start(cell, std::min(cell + kGroupCells, grid.end(board)));
            }
        return run();
    }

    const Trie trie_;
    Tally tally_;
    std::array<bool, Tally::kMostBoards> readable_;
    SmallBoards small_;
    std::optional<Grid> grid_;  // for boards that are not small
    Frontier frontier_;
};

Scorer::Scorer(const Lexicon& lexicon, std::span<const u32> points, u32 min_length)
    : lexicon_(lexicon), points_(points.begin(), points.end()), min_length_(min_length) {
    u64 all = 0;
    for (const u32 some : points) all += some;
    if (points.size() != lexicon.lengths.size() || points.size() >> (64 - Tally::kScoreBits) ||
        all >> Tally::kScoreBits)
        throw std::overflow_error("the list has too many words or points to score in batches");
    std::vector<bool> too_short;
    for (const u32 length : lexicon.lengths) too_short.push_back(length < min_length);
    trie_ = prune(lexicon.trie, too_short);
}

Scorer::~Scorer() = default;

void Scorer::score(std::span<const Text> boards, const Tiles& tiles, Shape shape, Totals totals,
                   const Plan& plan, Stop& stop) {
    if (!shape.cells()) throw std::invalid_argument("the board is empty");
    const auto search_alone = [&](size_t board, size_t threads) {
        Grid grid(tiles, shape);
        if (!grid.lay(0, boards[board], stop)) return;
        const Found found =
            search(lexicon_, grid, {min_length_}, {plan.kernel, plan.tuning, threads}, stop);
        if (!found.complete) return;
        totals.counts[board] = std::int64_t(found.matches.size());
        totals.scores[board] = 0;
        for (const auto& match : found.matches) {
            totals.scores[board] += points_[match.word];
            if (!totals.boards_by_word.empty()) ++totals.boards_by_word[match.word];
        }
    };
    if (shape.cells() > plan.tuning.batch_cells) {
        for (size_t board = 0; board < boards.size() && !stop.poll(); ++board)
            search_alone(board, plan.threads);
        return;
    }

    const bool is_small = SmallBoards::covers(shape, trie_.view(), plan.kernel);
    const size_t group = Worker::group_size(shape, is_small);
    const size_t cells_a_thread = size_t(plan.tuning.chunk_cells) * plan.tuning.thread_chunks;
    const size_t threads = std::min(totals.boards_by_word.empty() ? plan.threads : 1,
                                    boards.size() * shape.cells() / cells_a_thread);
    share((boards.size() + group - 1) / group, threads, stop, [&](Tickets& tickets) {
        const auto worker = workers_.borrow(this);
        worker->prepare(tiles, shape, plan);
        for (size_t ticket; tickets.take(ticket);) {
            const size_t first = ticket * group, count = std::min(group, boards.size() - first);
            const Totals part{totals.counts.subspan(first), totals.scores.subspan(first),
                              totals.boards_by_word};
            if (worker->score(boards.subspan(first, count), part, plan, stop)) continue;
            for (size_t board = first; board < first + count && !stop.stopped(); ++board)
                search_alone(board, 1);
        }
    });
}

}  // namespace gridwords
