// Random numbers that are the same for a seed everywhere.
#pragma once

#include "text.hpp"

namespace gridwords {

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

}  // namespace gridwords
