// The search: every path of one length is extended by one cell, then every path of the next.
//
// A depth-first search waits on each load and mispredicts each branch. Here the paths of a level
// do not depend on each other, so their loads overlap, and nothing branches on the data.
#pragma once

#include <vector>

#include "grid.hpp"
#include "kernels/dispatch.hpp"
#include "trie.hpp"

namespace gridwords {

// Paths that can go on, a field an array. A state's number is its index.
struct States {
    std::vector<u32> mask, first;          // the trie node that the path has reached
    std::vector<u32> cell;                 // its last cell
    std::vector<u32> used_low, used_high;  // its cells, as their Cell::bit
    std::vector<u32> link;                 // its parent state << 8 | the directions it can go
    size_t size = 0;

    void make_room(size_t more);
};

// Paths that spell a word.
struct Hits {
    std::vector<u32> node, cell, parent;
    size_t size = 0;

    void make_room(size_t more);
};

// The states that are expanded together, and what comes of them.
struct Piece {
    static constexpr u32 kMostStates = 384;
    static constexpr u32 kMostEdges = 8 * kMostStates;
    static constexpr u32 kEdgesAtOnce = 768;  // so that a kernel's scratch fits a small stack

    const Grid* grid = nullptr;
    const Node* nodes = nullptr;
    bool paths = true;  // whether hits need their parents
    u32 begin = 0;      // the first state
    u32 depth = 0;      // cells in each state's path

    // An edge is a move to try: (state - begin) << 3 | direction. Every state has at least one.
    u16 edges[kMostEdges + 8];
    u32 edge_count = 0;

    std::span<const u16> edges_from(u32 done) const {
        return {edges + done, std::min(kEdgesAtOnce, edge_count - done)};
    }

    States states;
    Hits hits;
    u64 work = 0;  // edges and links followed
};

// Follows one edge, whatever its tile. Vector kernels hand their rare cases to it.
void follow(Piece& piece, u32 edge);

class Frontier {
public:
    // Past `full` states, pieces shrink to one state, which makes the search depth-first.
    void reset(const Grid& grid, const Trie& trie, u32 full, bool paths);

    // Starts a path at each cell from `begin` up to `end`.
    void start(u32 begin, u32 end);

    // Searches from the starts, and calls `take(hits)` as words turn up.
    // False when it gave up, because it was stopped or its work passed the budget.
    template <class Take>
    bool run(const Kernel& kernel, u64 budget, Stop& stop, Take take) {
        levels_.assign(1, {0, u32(piece_.states.size)});
        piece_.work = 0;
        while (next_piece()) {
            kernel.expand(piece_);
            take(piece_.hits);
            levels_.push_back({levels_.back().end, u32(piece_.states.size)});
            if (piece_.work > budget || piece_.states.size > kMostStates || must_stop(stop)) break;
        }
        piece_.states.size = 0;
        return levels_.empty();
    }

    // Appends the path of a hit, from its last cell back. Only `take` may call it.
    void append_path(u32 hit, std::vector<u32>& cells) const;

    u64 work() const { return piece_.work; }

private:
    static constexpr u32 kMostStates = 1 << 22;  // a state's number must fit in a link

    struct Level {
        u32 next, end;  // the states that are still to expand
    };

    bool next_piece();
    bool must_stop(Stop& stop) { return ++pieces_ % 32 == 0 && stop.poll(); }

    Piece piece_;
    std::vector<Level> levels_;
    u32 piece_states_ = 1, full_ = 0, pieces_ = 0;
};

}  // namespace gridwords
