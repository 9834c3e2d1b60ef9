#include "frontier.hpp"

#include <cstring>

namespace gridwords {
namespace {

void grow(std::initializer_list<std::vector<u32>*> fields, size_t size) {
    for (auto* field : fields) field->resize(2 * size);
}

// For each set of directions, its members and their count.
struct DirectionLists {
    alignas(16) u16 members[256][8] = {};
    u8 count[256] = {};

    constexpr DirectionLists() {
        for (u32 set = 0; set < 256; ++set)
            for (u16 direction = 0; direction < 8; ++direction)
                if (set >> direction & 1) members[set][count[set]++] = direction;
    }
};
constexpr DirectionLists kDirections;

// Writes eight edges for each state, and keeps as many as the state has.
u32 list_edges(const u32* links, u32 states, u16* edges) {
    u64 state = 0, fours[2];  // four edges in each
    u16* out = edges;
    UNROLLED(4)
    for (u32 i = 0; i < states; ++i, state += 0x0008'0008'0008'0008) {
        const size_t ways = u8(links[i]);
        std::memcpy(fours, kDirections.members[ways], sizeof fours);
        fours[0] += state;
        fours[1] += state;
        std::memcpy(out, fours, sizeof fours);
        out += kDirections.count[ways];
    }
    return u32(out - edges);
}

}  // namespace

// Vector stores write eight lanes, however few of them count.
void States::make_room(size_t more) {
    const size_t needed = size + more + 8;
    if (needed > mask.size()) grow({&mask, &first, &cell, &used_low, &used_high, &link}, needed);
}

void Hits::make_room(size_t more) {
    const size_t needed = size + more + 8;
    if (needed > node.size()) grow({&node, &cell, &parent}, needed);
}

void Frontier::reset(const Grid& grid, const Trie& trie, u32 full, bool paths) {
    full_ = full;
    piece_.paths = paths;
    piece_.grid = &grid;
    piece_.nodes = trie.nodes.data();
    piece_.states.size = 0;
    // An edge onto a blank leads to many states, so such boards go in smaller pieces.
    const size_t fan = (grid.tiles().most_options() + 7) / 8;
    piece_states_ = u32(std::max<size_t>(1, Piece::kMostStates / fan));
}

// A start is an empty path, put one step away from its cell with that step as its only way on.
// So a word's first letter is found by the same code as the others.
void Frontier::start(u32 begin, u32 end) {
    States& states = piece_.states;
    states.make_room(end - begin);
    const Node root = piece_.nodes[0];
    const Cell* cells = piece_.grid->cells();
    const u32 offset = piece_.grid->offsets()[0];
    u32* out = states.cell.data() + states.size;
    size_t count = 0;
    for (u32 cell = begin; cell < end; ++cell) {
        out[count] = cell - offset;
        count += root.has(cells[cell].code);
    }
    std::fill_n(&states.mask[states.size], count, root.mask);
    std::fill_n(&states.first[states.size], count, root.first);
    std::fill_n(&states.used_low[states.size], count, 0);
    std::fill_n(&states.used_high[states.size], count, 0);
    std::fill_n(&states.link[states.size], count, 1);
    states.size += count;
}

// Takes the next piece from the deepest level that has any states left. All that grows from a
// piece is searched before the next piece is, so memory grows with depth and not with breadth.
bool Frontier::next_piece() {
    while (!levels_.empty() && levels_.back().next == levels_.back().end) levels_.pop_back();
    if (levels_.empty()) return false;
    Level& level = levels_.back();
    const u32 count = std::min(level.end - level.next, level.end > full_ ? 1 : piece_states_);

    piece_.begin = level.next;
    piece_.depth = u32(levels_.size() - 1);
    piece_.edge_count = list_edges(&piece_.states.link[level.next], count, piece_.edges);
    piece_.work += piece_.edge_count + 16;  // a piece has a cost of its own, which small ones feel
    level.next += count;

    piece_.states.size = level.end;
    piece_.states.make_room(piece_.edge_count);
    piece_.hits.size = 0;
    piece_.hits.make_room(piece_.edge_count);
    return true;
}

void Frontier::append_path(u32 hit, std::vector<u32>& cells) const {
    cells.push_back(piece_.hits.cell[hit]);
    for (u32 state = piece_.hits.parent[hit], left = piece_.depth; left; --left) {
        cells.push_back(piece_.states.cell[state]);
        state = piece_.states.link[state] >> 8;
    }
}

}  // namespace gridwords
