// What a path is worth, where that depends on its cells. engines/scoring.py is the same in Python.
#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "grid.hpp"

namespace gridwords {

// Scores are doubles, since multipliers can pass any integer. Below this they are exact.
constexpr double kExactScores = 1ull << 44;

// A number for each length: listed up to a point, and then rising by `step`.
struct ByLength {
    std::vector<double> listed = {0};
    double step = 0;

    double operator()(size_t length) const {
        const size_t last = listed.size() - 1;
        return length <= last ? listed[length] : listed[last] + step * double(length - last);
    }
};

struct CellValue {
    double letter_times = 1, word_times = 1;
    std::optional<double> own;  // in place of what the tile's letters are worth
};

// The tiles' values, times the word's multipliers, times a percentage by length and rounded
// down; then points by length.
struct Scoring {
    std::vector<double> letter_values;  // by letter
    std::vector<CellValue> cells;       // in reading order
    ByLength percent, points;
    bool counts_tiles = false;  // whether length is in tiles, and not in letters
};

class PathScorer {
public:
    PathScorer(const Scoring& scoring, const Grid& grid);

    // The path runs from its last cell back. `word()` gives the word's letters, and is called
    // only when a tile on the path can be read in several ways.
    double score(std::span<const u32> path, size_t length,
                 const std::function<const Letters&()>& word);

    // A score that no path of the word can beat.
    double ceiling(const Letters& word) const;

private:
    struct Square {
        const Tile* tile = nullptr;
        CellValue value;
        double points = 0;  // of a tile that has one reading; otherwise negative
    };

    double value_of(const Letters& letters) const;
    double points_of(const Square& square, const Letters& letters) const;
    double total(double points, double times, size_t letters, size_t tiles) const;
    double best_reading(std::span<const u32> path, const Letters& word);

    const Scoring& scoring_;
    std::vector<Square> squares_;  // by the grid's cell
    std::vector<u32> notable_;     // the cells that have a multiplier or their own value
    bool has_long_tiles_ = false;
    std::vector<std::pair<size_t, double>> readings_, next_readings_;  // letters matched, points
};

}  // namespace gridwords
