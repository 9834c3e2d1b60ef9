#include "alphabet.hpp"

#include <algorithm>
#include <stdexcept>

namespace gridwords {

Alphabet::Alphabet(std::vector<u32> characters) : characters_(std::move(characters)) {
    letters_.assign(128, kAbsent);
    for (u32 letter = 0; letter < characters_.size(); ++letter) {
        const u32 character = characters_[letter];
        if (character >= kCharacters || this->letter(character) != kAbsent)
            throw std::invalid_argument("its alphabet is not valid");
        if (character >= letters_.size()) letters_.resize(character + 1, kAbsent);
        letters_[character] = letter;
    }
    while (kEscape + top_place_ * kSymbols < characters_.size()) top_place_ *= kSymbols;
}

Alphabet Alphabet::of(std::span<const Text> words) {
    std::vector<u64> uses(128);
    for (const Text& word : words)
        word.visit([&](auto* characters) {
            for (u32 character : std::span(characters, word.size)) {
                if (character >= uses.size()) uses.resize(character + 1);
                ++uses[character];
            }
        });
    std::vector<u32> characters;
    characters.reserve(32);
    for (u32 character = 0; character < uses.size(); ++character)
        if (uses[character]) characters.push_back(character);
    std::ranges::sort(characters, {}, [&](u32 one) { return std::pair(~uses[one], one); });
    return Alphabet(std::move(characters));
}

Letters Alphabet::letters(Text text) const {
    Letters letters(text.size, 0);
    for (u32 i = 0; i < text.size; ++i)
        if ((letters[i] = letter(text[i])) == kAbsent) return {};
    return letters;
}

void Alphabet::encode_escaped(u32 letter, Symbols& symbols) const {
    symbols.push_back(char(kEscape));
    for (u32 place = top_place_; place; place /= kSymbols)
        symbols.push_back(char((letter - kEscape) / place % kSymbols));
}

Letters Alphabet::decode(const Symbols& symbols) const {
    Letters letters;
    for (size_t i = 0; i < symbols.size();) {
        u32 letter = u8(symbols[i++]);
        if (letter == kEscape)
            for (u32 place = top_place_; place && i < symbols.size(); place /= kSymbols)
                letter += place * u8(symbols[i++]);
        letters.push_back(letter);
    }
    return letters;
}

}  // namespace gridwords
