// The search for boards of up to 32 cells, where no paths are wanted.
//
// It goes a level at a time like the frontier, but with no paths to keep a state is just two
// numbers, and a whole group of boards is 128 bytes, which AVX-512 holds in two registers.
#pragma once

#include <utility>
#include <vector>

#include "grid.hpp"
#include "kernels/dispatch.hpp"
#include "trie.hpp"

namespace gridwords {

// What a kernel's `step` is given, and what it gives back.
//
// A *place* is a cell of one of the group's boards: board * (cell_mask + 1) + cell. A state is
//   at:   its trie node << kPlaceBits | the place of its last cell
//   free: a bit for each cell of that board which the path may still enter
struct SmallPiece {
    static constexpr u32 kPlaceBits = 7, kPlaces = 1 << kPlaceBits;
    static constexpr u32 kMostStates = 2048, kMostEdges = 8 * kMostStates;
    static constexpr u32 kSpare = 64;  // entries that a vector may touch past the end of a list

    // An edge onto a special tile, which a kernel leaves to its caller.
    struct Special {
        Node from;
        u32 free, place;
    };

    // The group. Where a cell has no neighbour, its entry is itself, which is never free.
    alignas(64) u8 codes[kPlaces];
    alignas(64) u8 neighbours[32][8];
    const Node* nodes;
    u32 cell_mask, columns;

    // A kernel may note here what lies around each place, at the first step of a group.
    alignas(64) u64 around[kPlaces];
    bool is_new_group;

    // The states to expand.
    const u32 *at, *free;
    u32 count;

    // A step appends to these lists, and moves each pointer to its list's new end.
    u32 *next_at, *next_free;
    u32* hits;  // the `at` of each state that spells a word
    Special* specials;
};

class SmallBoards {
public:
    static bool covers(Shape shape, const Trie& trie, const Kernel& kernel) {
        return shape.cells() <= 32 && shape.columns <= kernel.step_columns &&
               shape.moves != Moves::line &&
               trie.nodes.size() <= 1u << (32 - SmallPiece::kPlaceBits);
    }

    // The boards in a group are 2 to the power of this many places apart.
    static u32 board_bits(Shape shape) { return shape.cells() <= 16 ? 4 : 5; }

    // `piece_states` is how many states a kernel is given at once.
    void reset(const Tiles& tiles, Shape shape, const Trie& trie, u32 piece_states);

    // Adds a board to the group, as Grid::lay does. False when its text is not a board.
    bool lay(u32 board, Text text);

    // Searches the group and empties it. Calls `take(hits)` now and then.
    // False when it gave up, because it was stopped or its work passed the budget.
    template <class Take>
    bool run(const Kernel& kernel, u64 budget, Stop& stop, Take take) {
        levels_.assign(1, {0, size_});
        piece_.is_new_group = true;
        u64 work = 0;
        while (work <= budget && !(++pieces_ % 64 == 0 && stop.poll()) && next_piece()) {
            step(kernel);
            work += piece_.count + 16;
            if (hit_count_ >= kMostHits) take(std::span(hits_, std::exchange(hit_count_, 0)));
        }
        take(std::span(hits_, std::exchange(hit_count_, 0)));
        size_ = 0;
        return levels_.empty();
    }

private:
    static constexpr u32 kMostHits = 1024;

    struct Level {
        u32 next, end;  // the states that are still to expand
    };

    void link_cells(Shape shape);
    bool next_piece();
    void step(const Kernel& kernel);
    void enter_special(SmallPiece::Special edge);
    void make_room(size_t more);

    SmallPiece piece_{};
    const Tiles* tiles_ = nullptr;
    Shape shape_{};
    u32 first_nodes_[256]{};                    // by code, the node of a word's first letter
    const Tile* tile_at_[SmallPiece::kPlaces];  // for the places that have a special one

    std::vector<u32> at_, free_;
    std::vector<Level> levels_;
    u32 size_ = 0, piece_states_ = 1, pieces_ = 0, hit_count_ = 0;
    u32 hits_[kMostHits + SmallPiece::kMostStates + SmallPiece::kSpare];
    SmallPiece::Special specials_[SmallPiece::kMostEdges];
};

}  // namespace gridwords
