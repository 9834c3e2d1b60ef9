#include "dice.hpp"

#include <algorithm>
#include <numeric>
#include <stdexcept>

namespace gridwords {
namespace {

// SplitMix64. The standard library's distributions differ between platforms; this does not.
class Random {
public:
    Random(u64 seed, u64 number) : state_(mix(mix(seed) + number)) {}

    // Biased by at most limit / 2^32.
    size_t below(size_t limit) { return (mix(state_ += 0x9E3779B97F4A7C15) >> 32) * limit >> 32; }

private:
    static u64 mix(u64 x) {
        x = (x ^ x >> 30) * 0xBF58476D1CE4E5B9;
        x = (x ^ x >> 27) * 0x94D049BB133111EB;
        return x ^ x >> 31;
    }

    u64 state_;
};

}  // namespace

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
