// Decides a tree's cells without making any new tree.
//
// It keeps a sum for each slot: the bounds of the branches with that slot, in all the lists that
// fit the cells decided so far. Only each cell's best slot can count, which gives a bound on the
// board.
#pragma once

#include "tree.hpp"

namespace gridwords {

using Choices = std::array<u32, kMostProofCells>;  // the slot that each decided cell has

class LastCells {
public:
    // `take` is given each board that may reach `least`, which may rise meanwhile.
    void prepare(const Forest& forest, const Slots& slots, const u32& least,
                 std::function<void(const Choices&)> take, Stop& stop);

    // `cell` is the first undecided one of `root`. With `only_slot`, no other is tried for it.
    void search(Branch root, u32 cell, const Choices& decided, std::optional<u32> only_slot);

private:
    using BySlot = std::array<u32, kMostProofCells * kMostSetLetters>;

    void visit(u32 cell, u32 certain, std::span<const u32> lists, std::optional<u32> only_slot);

    const Forest* forest_ = nullptr;
    const Slots* slots_ = nullptr;
    const u32* least_ = nullptr;
    std::function<void(const Choices&)> take_;
    Stop* stop_ = nullptr;
    u32 visits_ = 0;
    Choices choices_{};

    // Each slot has a stack in `waiting_`, of the lists that will fit if that slot is chosen.
    Scratch<u32> waiting_;
    BySlot bottoms_;
    std::array<BySlot, kMostProofCells + 1> tops_, sums_;  // by the count of decided cells
};

}  // namespace gridwords
