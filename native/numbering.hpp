// Gives keys the numbers 0, 1, 2, ... in the order that they are first seen.
#pragma once

#include <vector>

#include "text.hpp"

namespace gridwords {

// A hash table with open addressing. std::unordered_map would allocate for each key, which on a
// 4x4 board takes as long as the search.
class Numbering {
public:
    u32 number(u64 key) {
        u32& slot = find(key);
        if (slot) return slot - 1;
        keys_.push_back(key);
        slot = u32(keys_.size());
        if (2 * keys_.size() > slots_.size()) {
            slots_.assign(size_t(1) << ++bits_, 0);
            for (u32 i = 0; i < keys_.size(); ++i) find(keys_[i]) = i + 1;
        }
        return u32(keys_.size()) - 1;
    }

    const std::vector<u64>& keys() const { return keys_; }

private:
    u32& find(u64 key) {
        size_t at = size_t(key * 0x9E3779B97F4A7C15 >> (64 - bits_));
        while (slots_[at] && keys_[slots_[at] - 1] != key) at = (at + 1) & (slots_.size() - 1);
        return slots_[at];
    }

    u32 bits_ = 12;
    std::vector<u32> slots_ = std::vector<u32>(size_t(1) << bits_);  // a number + 1, or 0 for none
    std::vector<u64> keys_;
};

}  // namespace gridwords
