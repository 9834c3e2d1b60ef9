// Fitting a word search's words into a grid along straight lines.
//
// Each word in turn takes the best place there is. One that fits nowhere pushes others out, and
// they wait their turn again. A tight grid takes tens of thousands of turns, each of which weighs
// every place: Python manages about a thousand a second.
#pragma once

#include <string>
#include <vector>

#include "workers.hpp"

namespace gridwords {

// Cells are numbered with a closed one after each row, so that no line wraps round.
struct Place {
    int start = -1, step = 0;  // a word with no place has no start

    bool operator==(const Place&) const = default;
};

struct Packing {
    std::vector<std::u32string> words;  // a mark for each cell
    std::vector<u8> open;               // by cell
    int stride;
    std::vector<int> steps;  // the directions allowed

    std::vector<Place> places;                   // by word
    size_t first_movable = 0;                    // earlier words stay where they are
    std::vector<std::pair<size_t, Place>> bans;  // places that a word must not take
};

// Places the words that have no place, in at most `turns` turns. Returns the turns left.
u32 pack(Packing& packing, u32 turns, u64 seed, Stop& stop);

}  // namespace gridwords
