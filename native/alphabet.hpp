// Characters become letters, numbered by frequency; letters become the symbols of the trie.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "text.hpp"

namespace gridwords {

using Letters = std::u32string;
using Symbols = std::string;

// A node has room for 30 symbols. The 29 commonest letters are one symbol each. Any other letter
// is the escape symbol and then its number, in a fixed count of base-30 digits.
constexpr u32 kSymbols = 30;
constexpr u32 kEscape = kSymbols - 1;

class Alphabet {
public:
    static constexpr u32 kAbsent = ~0u;

    explicit Alphabet(std::vector<u32> characters);  // commonest first
    static Alphabet of(std::span<const Text> words);

    const std::vector<u32>& characters() const { return characters_; }
    u32 letter(u32 character) const {
        return character < letters_.size() ? letters_[character] : kAbsent;
    }

    // Empty when the text has a character that is not in the alphabet.
    Letters letters(Text text) const;
    void encode(u32 letter, Symbols& symbols) const {
        if (letter < kEscape) symbols.push_back(char(letter));
        else encode_escaped(letter, symbols);
    }
    Letters decode(const Symbols& symbols) const;

private:
    void encode_escaped(u32 letter, Symbols& symbols) const;

    std::vector<u32> characters_, letters_;
    u32 top_place_ = 1;  // what the first digit after an escape is worth
};

}  // namespace gridwords
