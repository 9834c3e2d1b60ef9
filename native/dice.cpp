#include "dice.hpp"

#include <algorithm>
#include <numeric>
#include <stdexcept>

#include "random.hpp"

namespace gridwords {

void roll(const std::vector<std::u32string>& dice, const std::u32string& layout, u64 seed,
          u64 first, std::span<u32> boards) {
    const size_t places = size_t(std::count(layout.begin(), layout.end(), 0));
    const bool faceless =
        std::any_of(dice.begin(), dice.end(), [](auto& die) { return die.empty(); });
    if (layout.empty() || boards.size() % layout.size() || faceless ||
        (dice.size() != 1 && dice.size() != places))
        throw std::invalid_argument("the dice do not fit the board");

    std::vector<u32> bag(dice.size());
    for (auto out = boards.begin(); out != boards.end();) {
        Random random(seed, first++);
        std::iota(bag.begin(), bag.end(), 0);
        size_t left = bag.size();
        for (const char32_t fixed : layout) {
            if (fixed) {
                *out++ = fixed;
                continue;
            }
            if (left > 1) std::swap(bag[random.below(left)], bag[left - 1]);
            const std::u32string& die = dice[bag[left - 1]];
            left -= left > 1;
            *out++ = die[random.below(die.size())];
        }
    }
}

}  // namespace gridwords
