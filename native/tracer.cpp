#include "tracer.hpp"

#include <algorithm>
#include <map>
#include <tuple>

#include "trie.hpp"

namespace gridwords {

Supply::Supply(const Grid& grid) : certain_(kSymbols) {
    for (u32 cell = grid.begin(); cell < grid.end(); ++cell) {
        const u8 code = grid.cells()[cell].code;
        if (code < kSymbols) ++certain_[code];
        if (!(code & kSpecial)) continue;
        const auto& options = grid.tile(cell).options;
        if (options.size() == 1) {
            for (const u32 letter : options[0]) {
                if (letter >= certain_.size()) certain_.resize(letter + 1);
                ++certain_[letter];
            }
        } else {
            size_t longest = 0;
            for (const Letters& option : options) longest = std::max(longest, option.size());
            flexible_ += longest;
        }
    }
}

bool Supply::covers(Letters word) const {
    std::sort(word.begin(), word.end());
    u64 missing = 0;
    for (size_t i = 0, same = 0; i < word.size(); ++i) {
        same = i && word[i] == word[i - 1] ? same + 1 : 1;
        missing += word[i] >= certain_.size() || same > certain_[word[i]];
    }
    return missing <= flexible_;
}

// Calls `use(matched)` for each reading of the cell that carries the word on from `matched`.
template <class Use>
void Tracer::each_reading(u32 cell, u32 matched, Use use) const {
    const u32 left = u32(word_.size()) - matched;
    const u32 letter = word_[backwards_ ? left - 1 : matched];
    const u8 code = grid_.cells()[cell].code;
    if (!(code & kSpecial)) {
        if (code == letter && code != kWall) use(matched + 1);
        return;
    }
    const Tile& tile = grid_.tile(cell);
    const auto offer = [&](u32 length) {
        const u32 from = backwards_ ? left - length : matched;
        if ((tile.first_only && from) || (tile.last_only && from + length != word_.size())) return;
        use(matched + length);
    };
    if (letter < kEscape && tile.singles >> letter & 1) offer(1);
    if (tile.chains.empty()) return;
    for (const Letters& option : tile.options) {
        const u32 length = u32(option.size());
        const bool single = length == 1 && option[0] < kEscape;
        if (!single && length <= left &&
            !word_.compare(backwards_ ? left - length : matched, length, option))
            offer(length);
    }
}

template <class Use>
void Tracer::each_unused_neighbour(u32 cell, u32 directions, Use use) const {
    for (u32 rest = directions & grid_.open_directions(cell); rest; rest &= rest - 1) {
        const u32 direction = u32(std::countr_zero(rest));
        const u32 neighbour = cell + grid_.offsets()[direction];
        if (!used_[neighbour]) use(neighbour, direction);
    }
}

void Tracer::begin(Letters word, bool backwards, Starts starts) {
    retreat(0);
    moves_.clear();
    word_ = std::move(word);
    backwards_ = backwards;
    starts_.clear();
    if (!word_.empty()) starts_.assign(starts.rbegin(), starts.rend());
}

bool Tracer::walkable(Stop& stop) {
    std::map<u32, std::vector<u32>> reached;  // by letters matched, the cells that a walk can be on
    const auto enter = [&](u32 cell, u32 matched) {
        each_reading(cell, matched, [&](u32 more) { reached[more].push_back(cell); });
    };
    for (const Stretch& stretch : starts_)
        for (u32 cell = stretch.begin; cell < stretch.end; ++cell) enter(cell, 0);

    while (!reached.empty() && !reached.contains(u32(word_.size()))) {
        const auto level = reached.extract(reached.begin());
        for (const u32 cell : level.mapped()) {
            if (++steps_ % 1024 == 0 && stop.poll()) break;
            // `used_` keeps a cell from being entered twice at the same letter.
            each_unused_neighbour(cell, grid_.onward(true)[0], [&](u32 neighbour, u32) {
                used_[neighbour] = true;
                path_.push_back(neighbour);
                enter(neighbour, level.key());
            });
        }
        retreat(0);
    }
    return !reached.empty();
}

// Tries the most hemmed-in cell first (Warnsdorff's rule), so that a long word strands no cells.
void Tracer::offer_moves(const Move& from) {
    const size_t older = moves_.size();
    const u32 onward = grid_.onward(from.depth == 0)[from.direction];
    each_unused_neighbour(from.cell, onward, [&](u32 cell, u32 direction) {
        each_reading(cell, from.matched, [&](u32 matched) {
            moves_.push_back({cell, direction, from.depth + 1, matched, 0});
        });
    });
    const std::span offered = std::span(moves_).subspan(older);
    if (offered.size() < 2) return;
    for (Move& move : offered)
        each_unused_neighbour(move.cell, grid_.onward(true)[0], [&](u32, u32) { ++move.freedom; });
    std::sort(offered.begin(), offered.end(), [](const Move& a, const Move& b) {
        return std::tie(a.freedom, a.cell, a.matched) > std::tie(b.freedom, b.cell, b.matched);
    });
}

void Tracer::retreat(size_t depth) {
    for (; path_.size() > depth; path_.pop_back()) used_[path_.back()] = false;
}

Tracer::Outcome Tracer::next(u64 budget, Stop& stop) {
    for (; budget; --budget) {
        if (++steps_ % 256 == 0 && stop.poll()) break;
        if (moves_.empty()) {
            if (starts_.empty()) return Outcome::exhausted;
            const u32 cell = starts_.back().begin++;
            if (cell + 1 >= starts_.back().end) starts_.pop_back();
            each_reading(cell, 0, [&](u32 matched) { moves_.push_back({cell, 0, 0, matched, 0}); });
            continue;
        }
        const Move move = moves_.back();
        moves_.pop_back();
        retreat(move.depth);
        path_.push_back(move.cell);
        used_[move.cell] = true;
        if (move.matched == word_.size()) return Outcome::found;
        offer_moves(move);
    }
    return Outcome::paused;
}

std::vector<u32> Tracer::path() const {
    return backwards_ ? path_ : std::vector(path_.rbegin(), path_.rend());
}

}  // namespace gridwords
