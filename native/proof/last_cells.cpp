#include "last_cells.hpp"

#include <utility>

namespace gridwords {
namespace {

// Calls `use` for each branch of a list, and returns the list's bound. Each branch is read a turn
// early, since some CPUs start no load until the addresses of all earlier stores are known.
template <class Use>
u32 each_branch(const Branch* list, Use use) {
    Branch one = *list;
    while (!one.is_end()) use(std::exchange(one, *++list));
    return one.bound();
}

}  // namespace

void LastCells::prepare(const Forest& forest, const Slots& slots, const u32& least,
                        std::function<void(const Choices&)> take, Stop& stop) {
    forest_ = &forest, slots_ = &slots, least_ = &least, take_ = std::move(take), stop_ = &stop;
    // At most one list fits for each subset of the earlier cells. The gaps between the stacks keep
    // them from all falling into the same few lines of the cache.
    constexpr u32 kGap = 17;
    u32 size = 0;
    for (u32 slot = 0; slot < slots.end[0]; size += (1 << slots.cell[slot++]) + kGap)
        bottoms_[slot] = size;
    waiting_.reserve(size);
}

void LastCells::search(Branch root, u32 cell, const Choices& decided,
                       std::optional<u32> only_slot) {
    choices_ = decided;
    sums_[cell].fill(0);
    tops_[cell] = bottoms_;
    visit(cell, root.bound(), {&root.list, 1}, only_slot);
}

// The last choice has made `lists` fit. `certain` is their bounds, plus the points of all the terms
// that need no further cell.
void LastCells::visit(u32 cell, u32 certain, std::span<const u32> lists,
                      std::optional<u32> only_slot) {
    const Slots& slots = *slots_;
    if (++visits_ % 1024 == 0) stop_->poll();
    if (stop_->stopped()) return;
    if (cell == slots.cells) return take_(choices_);

    u32* sums = sums_[cell + 1].data();
    std::copy_n(sums_[cell].begin(), slots.end[cell], sums);
    for (const u32 list : lists)
        certain -=
            each_branch(forest_->list(list), [=](Branch one) { sums[one.slot()] += one.bound(); });
    u32 others = certain, best = 0;  // `best` ends as that of the next cell to decide.
    for (u32 later = slots.cells; later-- > cell;) {
        others += best;
        best = std::ranges::max(std::span(sums + slots.first(later), sums + slots.end[later]));
    }
    if (others + best < *least_) return;

    // Most visits end above, so only now is it worth stacking the lists that lie below these.
    u32 *tops = tops_[cell + 1].data(), *waiting = waiting_.data();
    std::copy_n(tops_[cell].begin(), slots.end[cell], tops);
    for (const u32 list : lists)
        each_branch(forest_->list(list), [=](Branch one) {
            const u32 top = tops[one.slot()];
            tops[one.slot()] = top + (one.list != 0);
            waiting[top] = one.list;
        });
    for (u32 slot = slots.first(cell); slot < slots.end[cell]; ++slot) {
        if (others + sums[slot] < *least_ || slot != only_slot.value_or(slot)) continue;
        const std::span fitting(waiting + bottoms_[slot], waiting + tops[slot]);
        for (const u32 list : fitting) prefetch(forest_->list(list));
        choices_[cell] = slot;
        visit(cell + 1, certain + sums[slot], fitting, std::nullopt);
    }
}

}  // namespace gridwords
