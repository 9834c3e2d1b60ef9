// The expansion for any CPU and any tile, an edge at a time.
#include "frontier.hpp"

namespace gridwords {
namespace {

// A path that has just entered a cell.
struct Step {
    u32 parent, cell;
    u64 used;
    u32 onward;  // the directions that the game allows next
};

bool has_visited(Piece& piece, u32 state, u32 cell) {
    for (u32 left = piece.depth; left; --left, ++piece.work) {
        if (piece.states.cell[state] == cell) return true;
        state = piece.states.link[state] >> 8;
    }
    return false;
}

// Writes a hit and a state, and keeps each only if it counts.
[[gnu::always_inline]] inline void arrive(Piece& piece, const Step& step, u32 number) {
    const Node node = piece.nodes[number];
    const auto codes = around(piece.grid->cells() + step.cell);
    u32 ways = 0;
    for (u32 direction = 8; direction--;) ways = 2 * ways + node.has(codes[direction]);
    ways &= step.onward;

    Hits& hits = piece.hits;
    const u32 hit = hits.size;
    hits.node[hit] = number;
    hits.cell[hit] = step.cell;
    hits.parent[hit] = step.parent;
    hits.size = hit + node.ends_word();

    States& states = piece.states;
    const u32 state = states.size;
    states.mask[state] = node.mask;
    states.first[state] = node.first;
    states.cell[state] = step.cell;
    states.used_low[state] = u32(step.used);
    states.used_high[state] = u32(step.used >> 32);
    states.link[state] = step.parent << 8 | ways;
    states.size = state + (ways != 0);
}

// Tries each way of reading a tile that is more than one plain letter.
void arrive_on_special(Piece& piece, Step step, Node from) {
    const Tile& tile = piece.grid->tile(step.cell);
    if (tile.first_only && piece.depth) return;
    if (tile.last_only) step.onward = 0;
    piece.states.make_room(tile.options.size() + piece.edge_count);
    piece.hits.make_room(tile.options.size() + piece.edge_count);
    piece.work += 4 + tile.chains.size();

    for (u32 rest = from.mask & tile.singles; rest; rest &= rest - 1)
        arrive(piece, step, from.child(u32(std::countr_zero(rest))));
    for (const Symbols& chain : tile.chains) {
        Node node = from;
        u32 number = 0;
        size_t matched = 0;
        for (; matched < chain.size() && node.has(u8(chain[matched])); ++matched)
            node = piece.nodes[number = node.child(u8(chain[matched]))];
        if (matched == chain.size()) arrive(piece, step, number);
    }
}

[[gnu::always_inline]] inline void follow_edge(Piece& piece, u32 edge) {
    const Grid& grid = *piece.grid;
    const States& states = piece.states;
    const u32 parent = piece.begin + (edge >> 3), direction = edge & 7;
    const u32 cell = states.cell[parent] + grid.offsets()[direction];
    const u8 code = grid.cells()[cell].code;
    const u64 used = u64(states.used_high[parent]) << 32 | states.used_low[parent];
    const u64 bit = u64(1) << grid.cells()[cell].bit;
    if (used & bit && (grid.bits_are_exact(piece.depth) || has_visited(piece, parent, cell)))
        return;

    const Node from{states.mask[parent], states.first[parent]};
    const Step step{parent, cell, used | bit, grid.onward(piece.depth == 0)[direction]};
    if (code & kSpecial) arrive_on_special(piece, step, from);
    else arrive(piece, step, from.child(code));
}

}  // namespace

void follow(Piece& piece, u32 edge) { follow_edge(piece, edge); }

void expand_portable(Piece& piece) {
    for (const u32 edge : std::span(piece.edges, piece.edge_count)) follow_edge(piece, edge);
}

}  // namespace gridwords
