// Which words one board has, for a caller who does not ask where they lie.
#pragma once

#include <optional>
#include <vector>

#include "search.hpp"

namespace gridwords {

// The numbers of a small board's words, in order. It keeps no paths, which makes it several times
// as fast as `search`. There is no result for a board that is too large or has too many paths.
std::optional<std::vector<u32>> words_of_small_board(const Lexicon& lexicon, const Tiles& tiles,
                                                     Text cells, Shape shape, u32 min_length,
                                                     const Plan& plan, Stop& stop);

// The indexes of those `words` that are on a board whose every character is a tile, in order. Of
// equal words, only the first is given.
std::vector<u32> words_of_literal_board(std::span<const Text> words, Text cells, Shape shape,
                                        const Plan& plan, Stop& stop);

}  // namespace gridwords
