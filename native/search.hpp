// Every word of one board, with a path for each.
#pragma once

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

void sort_by_word(std::vector<Found::Match>& matches, size_t word_count);

Pool<Frontier>& frontiers();

// A search that completes gives the same paths on any number of threads.
Found search(const Lexicon& lexicon, const Grid& grid, Wanted wanted, const Plan& plan, Stop& stop);

}  // namespace gridwords
