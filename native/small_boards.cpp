#include "small_boards.hpp"

namespace gridwords {

constexpr u32 kPlaceBits = SmallPiece::kPlaceBits;

void SmallBoards::reset(const Tiles& tiles, Shape shape, const Trie& trie, u32 piece_states) {
    tiles_ = &tiles;
    piece_states_ = std::clamp(piece_states, 1u, SmallPiece::kMostStates);
    piece_.nodes = trie.nodes.data();
    if (shape != shape_) link_cells(shape);
    const Node root = trie.nodes[0];
    for (u32 code = 0, child = root.first; code < kSymbols; child += root.has(code++))
        first_nodes_[code] = root.has(code) ? child : 0;
}

void SmallBoards::link_cells(Shape shape) {
    shape_ = shape;
    piece_.cell_mask = (1u << board_bits(shape)) - 1;
    piece_.columns = shape.columns;
    for (u32 cell = 0; cell < 32; ++cell)
        for (u32 direction = 0; direction < 8; ++direction) {
            const u32 square = direction + direction / 4;  // of the nine, in reading order
            const u32 row = cell / shape.columns + square / 3 - 1;
            const u32 column = cell % shape.columns + square % 3 - 1;
            const bool allowed = shape.moves == Moves::eight || square % 2;
            const bool inside = cell < shape.cells() && row < shape.rows && column < shape.columns;
            piece_.neighbours[cell][direction] =
                u8(allowed && inside ? row * shape.columns + column : cell);
        }
}

void SmallBoards::make_room(size_t more) {
    const size_t needed = size_ + more + SmallPiece::kSpare;
    if (needed <= at_.size()) return;
    at_.resize(2 * needed);
    free_.resize(2 * needed);
}

bool SmallBoards::lay(u32 board, Text text) {
    const u32 rows = shape_.rows, columns = shape_.columns, cells = rows * columns;
    const bool parted = text.size != cells;
    if (parted && text.size != cells + rows - 1) return false;

    const u32 first = board * (piece_.cell_mask + 1);
    u8* codes = piece_.codes + first;
    u32 open = ~0u >> (32 - cells), special = 0;
    const bool known = text.visit([&](auto* characters) {
        for (u32 row = 0, cell = 0; row < rows; ++row) {
            if (parted && row && !parts_rows(*characters++)) return false;
            for (u32 column = 0; column < columns; ++column, ++cell, ++characters) {
                const u8 code = codes[cell] = tiles_->code(*characters);
                if (code < kSymbols) [[likely]]
                    continue;
                if (code == kUnknown) return false;
                const Tile& tile = tiles_->all()[tiles_->number(*characters)];
                tile_at_[first + cell] = &tile;
                if (code != kWall) special |= 1u << cell;
                if (code == kWall || tile.first_only) open &= ~(1u << cell);
            }
        }
        return true;
    });
    if (!known) return false;

    make_room(cells);
    u32 *at = at_.data(), *free = free_.data(), size = size_;
    for (u32 cell = 0; cell < cells; ++cell) {
        const u32 node = first_nodes_[codes[cell]];
        at[size] = node << kPlaceBits | (first + cell);
        free[size] = open & ~(1u << cell);
        size += node != 0;
    }
    size_ = size;
    for (; special; special &= special - 1)
        enter_special({piece_.nodes[0], open, first + u32(std::countr_zero(special))});
    return true;
}

// Takes the next piece from the deepest level that has any states left. A path has at most 32
// cells, so the states that wait are at most what 32 pieces lead to.
bool SmallBoards::next_piece() {
    while (!levels_.empty() && levels_.back().next == levels_.back().end) levels_.pop_back();
    if (levels_.empty()) return false;
    Level& level = levels_.back();
    piece_.count = std::min(level.end - level.next, piece_states_);
    size_ = level.end;
    make_room(8 * piece_.count);
    piece_.at = &at_[level.next];
    piece_.free = &free_[level.next];
    level.next += piece_.count;
    return true;
}

void SmallBoards::step(const Kernel& kernel) {
    const u32 begin = size_;
    piece_.next_at = &at_[begin];
    piece_.next_free = &free_[begin];
    piece_.hits = hits_ + hit_count_;
    piece_.specials = specials_;
    kernel.step(piece_);
    piece_.is_new_group = false;
    size_ = u32(piece_.next_at - at_.data());
    hit_count_ = u32(piece_.hits - hits_);
    for (const auto& edge : std::span(specials_, piece_.specials)) enter_special(edge);
    levels_.push_back({begin, size_});
}

// Appends a state for each way of reading the tile.
void SmallBoards::enter_special(SmallPiece::Special edge) {
    const Tile& tile = *tile_at_[edge.place];
    const u32 left = tile.last_only ? 0 : edge.free & ~(1u << (edge.place & piece_.cell_mask));
    make_room(tile.options.size());
    u32 *at = at_.data(), *free = free_.data(), size = size_;
    tile.each_reading(piece_.nodes, edge.from, [&](u32 node) {
        at[size] = node << kPlaceBits | edge.place;
        free[size++] = left;
    });
    size_ = size;
}

}  // namespace gridwords
