// What each character of a board stands for. The search knows tiles, and no game.
#pragma once

#include <span>
#include <vector>

#include "trie.hpp"

namespace gridwords {

// A cell's code is the symbol that its tile starts with, and perhaps these flags.
constexpr u8 kSymbolBits = 0x1F;
constexpr u8 kSpecial = 0x40;  // there is more to the tile than that one symbol
constexpr u8 kWall = 0xA0;     // a hole or an edge. Its bits fail both the vector and scalar tests
constexpr u8 kUnknown = kWall | 1;

struct Tile {
    std::vector<Letters> options;  // what it may be read as; a hole has none
    bool first_only = false, last_only = false;

    // The options again, in symbols: those of one symbol as a mask, and the rest.
    u32 singles = 0;
    std::vector<Symbols> chains;

    // Calls `use(node)` for each node that the tile leads to from this one.
    template <class Use>
    void each_reading(const Node* nodes, Node from, Use use) const {
        // Children lie in the order of their symbols, so a blank takes them one after another.
        u32 child = from.first;
        for (u32 rest = from.mask & Node::kChildren; rest & singles; rest &= rest - 1, ++child)
            if (rest & -rest & singles) use(child);
        for (const Symbols& chain : chains) {
            Node node = from;
            size_t matched = 0;
            for (; matched < chain.size() && node.has(u8(chain[matched])); ++matched)
                node = nodes[child = node.child(u8(chain[matched]))];
            if (matched == chain.size()) use(child);
        }
    }
};

class Tiles {
public:
    Tiles() { tiles_.reserve(16); }

    // Options that the alphabet cannot spell are left out.
    void add(u32 character, std::span<const Text> options, bool first_only, bool last_only,
             const Alphabet& alphabet);

    u8 code(u32 character) const {
        return character < codes_.size() ? codes_[character] : kUnknown;
    }
    u32 number(u32 character) const { return numbers_[character]; }
    const std::vector<Tile>& all() const { return tiles_; }
    size_t most_options() const { return most_options_; }

private:
    std::vector<Tile> tiles_;
    std::vector<u8> codes_ = std::vector<u8>(128, kUnknown);  // by character
    std::vector<u32> numbers_ = std::vector<u32>(128);
    size_t most_options_ = 1;
};

}  // namespace gridwords
