#include "grid.hpp"

#include <bit>
#include <stdexcept>

namespace gridwords {

constexpr u32 kMargin = 3;  // a vector load reads on past the last cell

Grid::Grid(const Tiles& tiles, Shape shape, u32 boards)
    : tiles_(tiles), shape_(shape), stride_(shape.columns + 1), texts_(boards) {
    if (!shape.cells() || shape.cells() > (1u << 29) / boards)
        throw std::invalid_argument("the board is empty or too large");
    board_bits_ = u32(std::bit_width(shape.rows * stride_));
    cells_.reserve(end(boards - 1) + kMargin);
    cells_.resize(1);

    offsets_ = {-stride_ - 1, -stride_, -stride_ + 1, -1u, 1, stride_ - 1, stride_, stride_ + 1};
    const u32 allowed = shape.moves == Moves::four ? 0b01011010 : 0b11111111;
    for (u32 direction = 0; direction < 8; ++direction) {
        opening_[direction] = allowed;
        onward_[direction] =
            shape.moves == Moves::line ? 1u << direction : allowed & ~(0x80u >> direction);
    }
}

// Touching a huge board's memory takes a while, so it is done a row at a time, between polls.
void Grid::extend(size_t size) {
    const u32 bits_a_row = shape_.cells() <= 64 ? shape_.columns : 8;
    const u32 column_mask = shape_.cells() <= 64 ? 63 : 7;
    const u32 own = (u32(cells_.size()) - 1) & ((1u << board_bits_) - 1);
    u32 row = own / stride_, column = own % stride_;
    while (cells_.size() < size) {
        if (cells_.size() % (size_t(1) << board_bits_) == 1) row = column = 0;
        cells_.emplace_back().bit = u8((row * bits_a_row + (column & column_mask)) % 64);
        if (++column == stride_) ++row, column = 0;
    }
}

bool Grid::lay(u32 board, Text text, Stop& stop) {
    const u32 rows = shape_.rows, columns = shape_.columns, stride = stride_;
    const bool parted = text.size != shape_.cells();
    if (parted && text.size != shape_.cells() + rows - 1) return false;
    texts_[board] = text;
    return text.visit([&](auto* characters) {
        bool known = true;
        for (u32 row = 0; row < rows; ++row, characters += columns) {
            const u32 first = begin(board) + row * stride;
            if (const u32 needed = std::min(first + 2 * stride, end(board)) + kMargin;
                cells_.size() < needed) {
                extend(needed);
                if (first >> 16 != (first + stride) >> 16 && stop.poll()) return false;
            }
            Cell* cells = &cells_[first];
            if (parted && row) known &= parts_rows(*characters++);
            const bool top = row == 0, bottom = row + 1 == rows;
            for (u32 column = 0; column < columns; ++column) {
                const u8 code = tiles_.code(characters[column]);
                known &= code != kUnknown;
                cells[column].code = code;
                if (!top) (cells - stride)[column].below = code;
                if (!bottom) (cells + stride)[column].above = code;
            }
        }
        return known;
    });
}

u32 Grid::tile_number(u32 cell) const {
    const u32 board = cell >> board_bits_;
    const u32 own = cell - begin(board);
    const Text& text = texts_[board];
    return tiles_.number(text[text.size == shape_.cells() ? own - own / stride_ : own]);
}

u32 Grid::open_directions(u32 cell) const {
    const auto codes = around(&cells_[cell]);
    u32 open = 0;
    for (u32 direction = 0; direction < 8; ++direction)
        open |= u32(codes[direction] != kWall) << direction;
    return open;
}

}  // namespace gridwords
