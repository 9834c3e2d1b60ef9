#include "tiles.hpp"

#include <stdexcept>

namespace gridwords {

void Tiles::add(u32 character, std::span<const Text> options, bool first_only, bool last_only,
                const Alphabet& alphabet) {
    if (character >= kCharacters) throw std::invalid_argument("not a character");
    Tile tile{{}, first_only, last_only, 0, {}};
    u32 starts = 0;
    for (const Text& option : options) {
        Letters letters = alphabet.letters(option);
        if (letters.empty()) continue;
        Symbols symbols;
        for (const u32 letter : letters) alphabet.encode(letter, symbols);
        starts |= 1u << symbols[0];
        if (symbols.size() == 1) tile.singles |= 1u << symbols[0];
        else tile.chains.push_back(std::move(symbols));
        tile.options.push_back(std::move(letters));
    }

    u8 code = u8(std::has_single_bit(starts) ? u32(std::countr_zero(starts)) : kAnySymbol);
    if (code == kAnySymbol || !tile.chains.empty() || first_only || last_only) code |= kSpecial;
    if (character >= codes_.size()) {
        codes_.resize(character + 1, kUnknown);
        numbers_.resize(character + 1);
    }
    codes_[character] = starts ? code : kWall;
    numbers_[character] = u32(tiles_.size());
    most_options_ = std::max(most_options_, tile.options.size());
    tiles_.push_back(std::move(tile));
}

}  // namespace gridwords
