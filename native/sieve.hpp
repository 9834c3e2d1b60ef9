// A quick first test, for a list that is used on one board and then thrown away.
#pragma once

#include <array>

#include "grid.hpp"

namespace gridwords {

// Knows which characters stand side by side on a board. Most words have a pair that does not,
// and those need never enter a trie.
class Sieve {
public:
    Sieve(Text cells, Shape shape) {
        const auto join = [&](size_t a, size_t b) {
            pairs_[slot(cells[a], cells[b])] = pairs_[slot(cells[b], cells[a])] = true;
        };
        const bool diagonal = shape.moves != Moves::four;
        for (size_t row = 0, cell = 0; row < shape.rows; ++row)
            for (size_t column = 0; column < shape.columns; ++column, ++cell) {
                if (column) join(cell, cell - 1);
                if (!row) continue;
                join(cell, cell - shape.columns);
                if (diagonal && column) join(cell, cell - shape.columns - 1);
                if (diagonal && column + 1 < shape.columns) join(cell, cell - shape.columns + 1);
            }
    }

    // Makes it fit a game's words as people type them, on a board of small ASCII letters. Case then
    // makes no difference, a Q may be the tile Qu, and any other sign may stand anywhere.
    void allow_typed_words(bool has_q) {
        const auto is_letter = [](u32 sign) { return (sign | 32) - 'a' < 26; };
        for (u32 letter = 'a'; letter <= 'z' && has_q; ++letter)
            pairs_[slot('q', 'u')] = pairs_[slot('u', letter)] = true;
        for (u32 a = 0; a < 128; ++a)
            for (u32 b = 0; b < 128; ++b)
                pairs_[slot(a, b)] = !is_letter(a) || !is_letter(b) || pairs_[slot(a | 32, b | 32)];
    }

    // False only for a word that is not on the board.
    bool passes(Text word) const {
        return word.visit([&](auto* characters) {
            bool all = true;
            for (u32 i = 1; i < word.size; ++i)
                all &= pairs_[slot(characters[i - 1], characters[i])];
            return all;
        });
    }

private:
    static u32 slot(u32 a, u32 b) { return (a & 127) << 7 | (b & 127); }

    std::array<bool, 1 << 14> pairs_{};
};

}  // namespace gridwords
