// Every word of one board, with a path for each.
#pragma once

#include <array>
#include <numeric>
#include <vector>

#include "frontier.hpp"

namespace gridwords {

// Where one strategy hands over to the next. Tests shrink these, to get there on small boards.
struct Tuning {
    u32 chunk_cells = 128;      // cells whose paths share a frontier
    u32 thread_chunks = 8;      // chunks that make another thread worth starting
    u32 prune_work = 24;        // work for each node of the trie, after which found words leave it
    u64 budget = 1 << 20;       // work allowed to a chunk before its words are traced one by one,
    u32 budget_per_node = 16;   // and more for a larger list, which is slower to trace
    u32 full_states = 1 << 15;  // a frontier of more goes on depth-first
    u32 batch_cells = 1 << 15;  // a batch gives boards above this size to `search`, which prunes
    u32 small_states = 2048;    // states that SmallBoards gives a kernel at once

    u64 chunk_budget(const Trie& trie) const {
        return budget + u64(budget_per_node) * trie.nodes.size();
    }
};

struct Plan {
    Kernel kernel;
    Tuning tuning;
    size_t threads = 1;
};

// Which words a search is for.
struct Wanted {
    u32 min_length = 1;
    size_t most_words = SIZE_MAX;  // it may stop, incomplete, once it has more than these
};

struct Found {
    struct Match {
        u32 word;
        u32 begin, size;  // its path, in `cells`, from its last cell back
    };

    std::vector<Match> matches;  // in the order of their words
    std::vector<u32> cells;
    bool complete = true;
    bool overran = false;  // whether the board had too many paths to walk them all
};

inline u32 word_of(u32 word) { return word; }
inline u32 word_of(const Found::Match& match) { return match.word; }

// A radix sort: on a 4x4 board, comparing would cost more than the search.
template <class Item>
void sort_by_word(std::vector<Item>& items, size_t word_count) {
    const u32 bits = items.size() < 256 ? 6 : 9, digits = 1 << bits;
    std::vector<Item> sorted(items.size());
    std::array<u32, 512> places;
    for (u32 shift = 0; u64(word_count) >> shift; shift += bits, items.swap(sorted)) {
        const auto digit_of = [=](const Item& item) {
            return word_of(item) >> shift & (digits - 1);
        };
        std::fill_n(places.begin(), digits, 0);
        for (const Item& item : items) ++places[digit_of(item)];
        std::exclusive_scan(places.begin(), places.begin() + digits, places.begin(), 0u);
        for (const Item& item : items) sorted[places[digit_of(item)]++] = item;
    }
}

Pool<Frontier>& frontiers();

// A search that completes gives the same paths on any number of threads.
Found search(const Lexicon& lexicon, const Grid& grid, Wanted wanted, const Plan& plan, Stop& stop);

}  // namespace gridwords
