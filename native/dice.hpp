// Rolls boards. A board depends on the seed and its own number alone, so any thread or machine
// can roll any part of a series.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "text.hpp"

namespace gridwords {

// Each die is a character a face. `layout` has a character a cell: 0 where a die goes, and
// otherwise what stays there. As many dice as places are shaken into them; one die is rolled for
// all. Fills `boards` with the series from board number `first` on.
void roll(const std::vector<std::u32string>& dice, const std::u32string& layout, u64 seed,
          u64 first, std::span<u32> boards);

}  // namespace gridwords
