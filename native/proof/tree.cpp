#include "tree.hpp"

#include <cstring>
#include <utility>

namespace gridwords {

constexpr u32 kLongestList = Slots::kEnd + 1;

Slots::Slots(const BoardClass& sets) : cells(u32(sets.size())) {
    end[cells] = 0;
    for (u32 at = cells; at--;) {
        end[at] = end[at + 1] + u32(sets[at].size());
        std::fill(&cell[end[at + 1]], &cell[end[at]], u8(at));
    }
}

namespace {

// Adds up a list's bound, a branch at a time. A cell holds only one letter, so of each cell's
// branches only the best one counts.
struct ListBound {
    u32 sum = 0, best = 0, last_cell = 0;

    void add(u32 cell, u32 bound) {
        const u32 is_same = 0u - (cell == last_cell);
        sum += best & ~is_same;
        best = std::max(best & is_same, bound);
        last_cell = cell;
    }
    u32 total() const { return sum + best; }
};

}  // namespace

inline u32 Forest::bound_of(const Branch* list) const {
    ListBound bound;
    for (; !list->is_end(); ++list) bound.add(slots_->cell[list->slot()], list->bound());
    return bound.total();
}

// Sorted terms come in the order of a walk through the tree. A branch is open while they still use
// it, and its own branches gather after it in `waiting`. When it closes, they move to the forest.
std::optional<Branch> Forest::plant(const TermLister& terms, const Slots& slots) {
    constexpr u32 kCopiedAtOnce = 4;
    slots_ = &slots;
    Branch* branches = branches_.reserve(capacity_ + (kMostProofCells + 2) * kLongestList);
    branches[0] = Branch::of(0, Slots::kEnd, 0);
    u32 size = 1;

    struct Open {
        Branch* branch;
        int cell;
        ListBound bound;
    };
    std::vector<Branch> waiting(kLongestList * (kMostProofCells + 1));
    std::array<Open, kMostProofCells + 2> stack{};
    Branch* top = waiting.data();
    Open* open = &(stack[1] = {top, -1, {}});
    const auto close = [&] {
        const Open& closing = *open--;
        const u32 count = u32(top - closing.branch), has_list = 0u - (count != 0);
        const u32 below = std::min(closing.bound.total(), Branch::kMostBound);
        top = closing.branch;
        // Most lists are short, and copying a few too many saves a guess at where each one ends.
        u32 copied = 0;
        do std::memcpy(branches + size + copied, top + 1 + copied, kCopiedAtOnce * sizeof(Branch));
        while ((copied += kCopiedAtOnce) < count);
        branches[size + count] = Branch::of(0, Slots::kEnd, below);
        const u32 bound = std::min(top->bound() + below, Branch::kMostBound);
        *top = Branch::of(size & has_list, top->slot(), bound);
        size += (count + 1) & has_list;
        open->bound.add(u32(closing.cell), bound);
    };

    const u32* points = terms.points();
    for (u64 last = 0; const u64 key : terms.keys()) {
        u32 cell = terms.first_cell(key ^ std::exchange(last, key));
        while (open->cell >= int(cell)) close();
        if (size > capacity_) return {};
        for (u64 rest = terms.from_cell(key, cell); rest; rest = terms.from_cell(rest, cell + 1)) {
            cell = terms.first_cell(rest);
            *++top = Branch::of(0, slots.first(cell) + terms.first_digit(rest, cell) - 1, 0);
            *++open = {top, int(cell), {}};
        }
        top->packed += *points++;
    }
    while (open != stack.data()) close();
    size_ = size;
    return top->bound() < Branch::kMostBound ? std::optional(*top) : std::nullopt;
}

// Merges two lists into a new one. Branches that only one of them has are shared as they are. Where
// both have a slot, their own lists are added to `later`, and the new end of that is returned.
inline Forest::Pair* Forest::join(Pair pair, Pair* later) {
    Branch* branches = branches_.data();
    const Branch *one = branches + pair.one, *other = branches + pair.other;
    u32 size = branches[pair.branch].list = size_;
    for (;;) {
        const Branch a = *one, b = *other;
        const u32 slot = std::min(a.slot(), b.slot());
        const u32 in_a = a.slot() <= b.slot(), in_b = b.slot() <= a.slot();
        const u32 list_a = a.list & (0u - in_a), list_b = b.list & (0u - in_b);
        const u32 bound = (a.bound() & (0u - in_a)) + (b.bound() & (0u - in_b));
        *later = {list_a, list_b, size};
        later += std::min(list_a, list_b) != 0;
        branches[size++] = Branch::of(list_a | list_b, slot, bound);
        if (slot == Slots::kEnd) break;
        one += in_a, other += in_b;
    }
    size_ = size;
    return later;
}

// Joins the pairs and all those below them. It goes breadth first, so that lists can be fetched
// ahead. Then it lowers the new bounds, from the deepest up. False if there is no room.
bool Forest::join_all(Pair* first, Pair* end) {
    constexpr int kFetchAhead = 10;
    Branch* branches = branches_.data();
    for (const Pair* pair = first; pair < end; ++pair) {
        if (size_ > capacity_ || size_t(end - pairs_.data()) > capacity_ / 4) return false;
        const Pair& ahead = pair[std::min<std::ptrdiff_t>(kFetchAhead, end - pair - 1)];
        prefetch(branches + ahead.one), prefetch(branches + ahead.other);
        end = join(*pair, end);
    }
    for (u32 list_end = size_; end != first;) {
        Branch& branch = branches[(--end)->branch];
        branch.packed -= lower(branch.list, std::exchange(list_end, branch.list));
    }
    return true;
}

// Works out the bound of the list between `start` and `end` afresh, and returns how far it fell.
inline u32 Forest::lower(u32 start, u32 end) {
    Branch& last = branches_.data()[end - 1];
    const u32 loss = last.bound() - bound_of(list(start));
    last.packed -= loss;
    return loss;
}

std::optional<Branch> Forest::decide(Branch root, u32 slot, u32 least) {
    if (size_ > capacity_) return {};
    Branch* branches = branches_.data();
    Pair* pairs = pairs_.reserve(capacity_ / 4 + 2 * kLongestList);

    // Copy the branches that skip the cell, and find the one that has its letter.
    const u32 skipping = size_;
    Branch chosen{};
    const Branch* one = list(root.list);
    for (; !one->is_end(); ++one) {
        if (slots_->cell[one->slot()] != slots_->cell[slot]) branches[size_++] = *one;
        if (one->slot() == slot) chosen = *one;
    }
    branches[size_++] = *one;
    const u32 bound = root.bound() - lower(skipping, size_) + chosen.bound();

    Branch& tree = branches[size_] = Branch::of(0, 0, bound);
    Pair* end = join({skipping, chosen.list, size_++}, pairs);
    // The first cells have the most to lose, so their branches are merged first, a cell at a time.
    const auto cell_of = [&](Pair* pair) { return slots_->cell[branches[pair->branch].slot()]; };
    for (const u32 tree_end = size_;;) {
        tree.packed -= lower(tree.list, tree_end);
        if (end == pairs || tree.bound() < least) return tree;
        Pair* first = end - 1;
        while (first != pairs && cell_of(first - 1) == cell_of(first)) --first;
        if (!join_all(first, std::exchange(end, first))) return {};
    }
}

}  // namespace gridwords
