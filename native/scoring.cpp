#include "scoring.hpp"

#include <cmath>

namespace gridwords {

PathScorer::PathScorer(const Scoring& scoring, const Grid& grid)
    : scoring_(scoring), squares_(grid.end()) {
    for (u32 cell = grid.begin(); cell < grid.end(); ++cell) {
        if (grid.cells()[cell].code == kWall) continue;
        Square& square = squares_[cell] = {&grid.tile(cell), scoring.cells[grid.index(cell)], -1};
        const auto& options = square.tile->options;
        if (options.size() == 1) square.points = points_of(square, options[0]);
        if (square.value.own || square.value.letter_times != 1 || square.value.word_times != 1)
            notable_.push_back(cell);
        if (!square.tile->chains.empty())
            for (const Letters& option : options) has_long_tiles_ |= option.size() > 1;
    }
}

double PathScorer::value_of(const Letters& letters) const {
    double value = 0;
    for (const u32 letter : letters) value += scoring_.letter_values[letter];
    return value;
}

double PathScorer::points_of(const Square& square, const Letters& letters) const {
    return square.value.letter_times * (square.value.own ? *square.value.own : value_of(letters));
}

double PathScorer::total(double points, double times, size_t letters, size_t tiles) const {
    const size_t length = scoring_.counts_tiles ? tiles : letters;
    const double hundredths = points * scoring_.percent(length);
    return (hundredths > 0 ? std::floor(hundredths * times / 100) : 0) + scoring_.points(length);
}

double PathScorer::score(std::span<const u32> path, size_t length,
                         const std::function<const Letters&()>& word) {
    double points = 0, times = 1;
    bool is_plain = true;
    for (const u32 cell : path) {
        points += squares_[cell].points;
        times *= squares_[cell].value.word_times;
        is_plain &= squares_[cell].points >= 0;
    }
    return total(is_plain ? points : best_reading(path, word()), times, length, path.size());
}

// Keeps the most points for each count of letters that the tiles so far can have matched.
double PathScorer::best_reading(std::span<const u32> path, const Letters& word) {
    if (path.size() == word.size()) {  // a letter for each tile, so there is only one reading
        double points = 0;
        for (size_t step = 0; step < path.size(); ++step) {
            const CellValue& value = squares_[path[path.size() - 1 - step]].value;
            points += value.letter_times * value.own.value_or(scoring_.letter_values[word[step]]);
        }
        return points;
    }
    readings_.assign(1, {0, 0});
    for (auto cell = path.rbegin(); cell != path.rend(); ++cell, readings_.swap(next_readings_)) {
        const Square& square = squares_[*cell];
        next_readings_.clear();
        const auto offer = [&](size_t matched, double points) {
            for (auto& known : next_readings_)
                if (known.first == matched)
                    return void(known.second = std::max(known.second, points));
            next_readings_.emplace_back(matched, points);
        };
        for (const auto& [matched, points] : readings_)
            for (const Letters& option : square.tile->options)
                if (matched < word.size() && word[matched] == option[0] &&
                    !word.compare(matched, option.size(), option))
                    offer(matched + option.size(), points + points_of(square, option));
    }
    for (const auto& [matched, points] : readings_)
        if (matched == word.size()) return points;
    return 0;
}

// As if the word had every bonus that one of its tiles could stand on, all at once.
double PathScorer::ceiling(const Letters& word) const {
    double points = value_of(word), times = 1, most = 0;
    for (const u32 cell : notable_) {
        std::optional<double> gain;
        for (const Letters& option : squares_[cell].tile->options)
            if (word.find(option) != word.npos)
                gain = std::max(gain.value_or(0),
                                points_of(squares_[cell], option) - value_of(option));
        if (gain) points += *gain, times *= squares_[cell].value.word_times;
    }
    const bool tiles_vary = scoring_.counts_tiles && has_long_tiles_;
    for (size_t tiles = tiles_vary ? 1 : word.size(); tiles <= word.size(); ++tiles)
        most = std::max(most, total(points, times, word.size(), tiles));
    return most;
}

}  // namespace gridwords
