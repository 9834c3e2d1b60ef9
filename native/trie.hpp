// The flat trie: one array of 8-byte nodes in breadth-first order, searched as it is stored.
#pragma once

#include <bit>
#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "alphabet.hpp"
#include "pages.hpp"
#include "workers.hpp"

namespace gridwords {

static_assert(std::endian::native == std::endian::little, "compiled lists are little-endian");

inline u32 count_bits(u32 bits) {
#if defined(GRIDWORDS_X86) && !defined(__POPCNT__)
    // Baseline x86-64 has no instruction for this, and the library's version is a call.
    bits -= bits >> 1 & 0x55555555;
    bits = (bits & 0x33333333) + (bits >> 2 & 0x33333333);
    return ((bits + (bits >> 4)) & 0x0F0F0F0F) * 0x01010101 >> 24;
#else
    return u32(std::popcount(bits));
#endif
}

// Every node with children has this symbol too, so a tile that starts with it is always tried.
constexpr u32 kAnySymbol = kSymbols;

struct Node {
    static constexpr u32 kChildren = (1u << kSymbols) - 1;
    static constexpr u32 kBranches = 1u << kAnySymbol;
    static constexpr u32 kEndsWord = 1u << 31;

    u32 mask;   // a bit for each child's symbol, and the two flags above
    u32 first;  // the first child; its siblings follow in the order of their symbols

    bool has(u32 symbol) const { return u64(mask) >> (symbol & 63) & 1; }
    u32 child(u32 symbol) const { return first + count_bits(mask & ((1u << symbol) - 1)); }
    bool ends_word() const { return mask & kEndsWord; }
};

// A view of a trie, whose arrays may lie in a mapped file.
struct Trie {
    std::span<const Node> nodes;
    std::span<const u32> words;  // for each node that ends a word, the word's number

    // Throws unless the nodes make a tree whose words are numbered below `word_count`.
    // Searches trust a trie that has passed, and check no bounds.
    void validate(size_t word_count) const;

    // What spells the way from the root to a node.
    Symbols symbols(u32 node) const;

    // Calls `visit(word, symbols)` for each word, until it returns false.
    void each_word(const std::function<bool(u32, const Symbols&)>& visit) const;
};

struct OwnedTrie {
    Table<Node> nodes;
    std::vector<u32> words;

    Trie view() const { return {nodes, words}; }
};

// Words are numbered by their place in `words`. Of equal words, the first gives the number.
OwnedTrie build_trie(std::span<const Text> words, const Alphabet& alphabet, Stop& stop);

// A copy that has lost the words marked in `dropped`, and every branch that led only to them.
OwnedTrie prune(const Trie& trie, const std::vector<bool>& dropped);

// Everything that a search needs to know of a word list.
struct Lexicon {
    Alphabet alphabet;
    Trie trie;
    std::span<const u32> lengths;  // of each word, in letters

    // The number of the word that has these letters, if there is one.
    std::optional<u32> find(Text word) const;
};

// A lexicon that is built for one use. The alphabet must have all the letters of the words.
struct OwnedLexicon {
    OwnedLexicon(std::span<const Text> words, Alphabet alphabet, Stop& stop);
    OwnedLexicon(const OwnedLexicon&) = delete;

    OwnedTrie trie;
    std::vector<u32> lengths;
    Lexicon lexicon;
};

}  // namespace gridwords
