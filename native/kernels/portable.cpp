// `expand` for any CPU, an edge at a time, and the rare cases of every kernel.
#include "../frontier.hpp"

namespace gridwords {
namespace {

// A path that has just entered a cell.
struct Step {
    u64 used;
    u32 parent, cell;
    u32 onward;  // the directions that the game allows next
    u32 node;
};

bool has_visited(Piece& piece, u32 state, u32 cell) {
    for (u32 left = piece.depth; left; --left, ++piece.work) {
        if (piece.states.cell[state] == cell) return true;
        state = piece.states.link[state] >> 8;
    }
    return false;
}

// Writes a hit and a state, and keeps each only if it counts.
ALWAYS_INLINE void arrive(Piece& piece, const Step& step, u32 number) {
    const Node node = piece.nodes[number];
    const auto codes = around(piece.grid->cells() + step.cell);
    u32 ways = 0;
    for (u32 direction = 0; direction < 8; ++direction)
        ways |= u32(node.has(codes[direction])) << direction;
    ways &= step.onward;

    Hits& hits = piece.hits;
    const size_t hit = hits.size;
    hits.node[hit] = number;
    hits.cell[hit] = step.cell;
    hits.parent[hit] = step.parent;
    hits.size = hit + node.ends_word();

    States& states = piece.states;
    const size_t state = states.size;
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

    tile.each_reading(piece.nodes, from, [&](u32 node) { arrive(piece, step, node); });
}

// Moves along an edge. `clash` is set when the cell's bit of `used` was set already.
ALWAYS_INLINE Step take(const Piece& piece, u32 edge, bool& clash) {
    const Grid& grid = *piece.grid;
    const States& states = piece.states;
    const size_t parent = piece.begin + (edge >> 3), direction = edge & 7;
    const u32 cell = states.cell[parent] + grid.offsets()[direction];
    const u64 high = grid.is_narrow() ? 0 : states.used_high[parent];
    const u64 used = high << 32 | states.used_low[parent], bit = u64(1) << grid.cells()[cell].bit;
    clash = used & bit;
    return {used | bit, u32(parent), cell, grid.onward(piece.depth == 0)[direction], 0};
}

Node node_of(const States& states, u32 state) { return {states.mask[state], states.first[state]}; }

}  // namespace

void follow(Piece& piece, u32 edge) {
    bool clash;
    const Step step = take(piece, edge, clash);
    const bool exact = piece.grid->bits_are_exact(piece.depth);
    if (clash && (exact || has_visited(piece, step.parent, step.cell))) return;
    const Node from = node_of(piece.states, step.parent);
    const u8 code = piece.grid->cells()[step.cell].code;
    if (code & kSpecial) arrive_on_special(piece, step, from);
    else arrive(piece, step, from.child(code));
}

// What `follow` does, in two loops: one finds the nodes, and the next reads them.
void expand_portable(Piece& piece) {
    Step steps[Piece::kEdgesAtOnce];
    u16 rare[Piece::kMostEdges];
    size_t rare_count = 0;
    const bool exact = piece.grid->bits_are_exact(piece.depth);
    for (u32 done = 0; done < piece.edge_count; done += Piece::kEdgesAtOnce) {
        size_t step_count = 0;
        for (const u16 edge : piece.edges_from(done)) {
            bool clash;
            Step& step = steps[step_count] = take(piece, edge, clash);
            const u8 code = piece.grid->cells()[step.cell].code;
            step.node = node_of(piece.states, step.parent).child(code & kSymbolBits);
            prefetch(piece.nodes + step.node);
            if ((code & kSpecial) | (clash & !exact)) [[unlikely]]
                rare[rare_count++] = edge;
            else step_count += !clash;
        }
        for (const Step& step : std::span(steps, step_count)) arrive(piece, step, step.node);
    }
    for (const u32 edge : std::span(rare, rare_count)) follow(piece, edge);
}

}  // namespace gridwords
