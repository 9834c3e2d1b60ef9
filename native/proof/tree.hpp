// A class's terms as trees that share their branches. boardmaking/proof/bound.py has the method.
#pragma once

#include "terms.hpp"

namespace gridwords {

// A slot is one letter of one cell. The last cell's slots come first, so that those of the cells
// which are still undecided are always the lowest.
struct Slots {
    static constexpr u32 kBits = 10, kEnd = (1 << kBits) - 1;

    explicit Slots(const BoardClass& sets);

    u32 first(u32 of_cell) const { return end[of_cell + 1]; }

    u32 cells;
    std::array<u32, kMostProofCells + 1> end;  // by cell, the slot after its last one
    std::array<u8, kEnd> cell;                 // by slot
};

// The terms that need one slot next, after those on the way here. A branch has a list of further
// branches, in the order of their slots. The list ends with one that has the slot `kEnd`, and the
// bound of the whole list. The rest of a branch's bound is from terms that need no further cell.
struct Branch {
    static constexpr u32 kBoundBits = 32 - Slots::kBits, kMostBound = (1 << kBoundBits) - 1;

    u32 list;    // where its list starts; the list at 0 is empty
    u32 packed;  // its slot, and then its bound: the most that its terms can earn on one board

    static Branch of(u32 list, u32 slot, u32 bound) { return {list, slot << kBoundBits | bound}; }
    u32 slot() const { return packed >> kBoundBits; }
    u32 bound() const { return packed & kMostBound; }
    bool is_end() const { return slot() == Slots::kEnd; }
};

// The memory of all the trees. It is a stack, since a tree is dropped before those it was made
// from.
class Forest {
public:
    explicit Forest(size_t capacity) : capacity_(capacity) {}

    const Branch* list(u32 start) const { return branches_.data() + start; }
    u32 size() const { return size_; }
    void drop_from(u32 size) { size_ = size; }

    // Drops every tree, and makes one of the listed terms. There is none if it is too large.
    std::optional<Branch> plant(const TermLister& terms, const Slots& slots);

    // The tree without its first cell, once that has the letter of `slot`. The terms that
    // need that letter join those that skip the cell, which lowers the bound. The work stops early
    // if the bound falls below `least`. There is no tree if there is no room for it.
    std::optional<Branch> decide(Branch root, u32 slot, u32 least);

private:
    // Two lists that are to become the list of one new branch.
    struct Pair {
        u32 one, other, branch;
    };

    u32 bound_of(const Branch* list) const;
    u32 lower(u32 start, u32 end);
    Pair* join(Pair pair, Pair* later);
    bool join_all(Pair* first, Pair* end);

    size_t capacity_;
    const Slots* slots_ = nullptr;
    Scratch<Branch> branches_;
    Scratch<Pair> pairs_;
    u32 size_ = 0;
};

}  // namespace gridwords
