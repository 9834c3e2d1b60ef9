// A board laid out for searching, at four bytes a cell, or several small boards end to end.
#pragma once

#include <array>
#include <vector>

#include "tiles.hpp"
#include "workers.hpp"

namespace gridwords {

enum class Moves { four, eight, line };

struct Shape {
    u32 rows, columns;
    Moves moves;

    size_t cells() const { return size_t(rows) * columns; }
    bool operator==(const Shape&) const = default;
};

// A cell carries the codes above and below it, so that three cells in a row, which one load
// fetches, hold a whole neighbourhood. A wall cell stands between one row and the next.
struct Cell {
    u8 above = kWall, code = kWall, below = kWall;

    // Which of the 64 bits of a path's `used` set stands for this cell. On a board of more than
    // 64 cells the bits repeat every eight rows and columns.
    u8 bit = 0;
};

// Directions go in reading order, from up-left (0) to down-right (7); 7 - d is the way back.
// Sets of directions are bit masks.
using ByDirection = std::array<u32, 8>;

inline bool parts_rows(u32 character) { return character == ' ' || character == '/'; }

class Grid {
public:
    Grid(const Tiles& tiles, Shape shape, u32 boards = 1);

    // Lays out a board of one character a cell, with or without one between its rows.
    // False when the text is not that, or has a character that is no tile, or when stopped.
    bool lay(u32 board, Text text, Stop& stop);

    const Tiles& tiles() const { return tiles_; }
    const Cell* cells() const { return cells_.data(); }
    const Tile& tile(u32 cell) const { return tiles_.all()[tile_number(cell)]; }
    u32 tile_number(u32 cell) const;

    // The cells of a board, with walls among them: row * (columns + 1) + column from `begin`.
    u32 begin(u32 board = 0) const { return (board << board_bits_) + 1; }
    u32 end(u32 board = 0) const { return begin(board) + shape_.rows * stride_ - 1; }
    // A cell's place on its board in reading order, without the walls.
    u32 index(u32 cell) const { return cell - 1 - (cell - 1) / stride_; }
    Shape shape() const { return shape_; }
    u32 board_bits() const { return board_bits_; }

    // What each direction adds to a cell's number.
    const ByDirection& offsets() const { return offsets_; }

    // Where a path may go from its first cell, and from a later one that it entered by a direction.
    const ByDirection& onward(bool first_cell) const { return first_cell ? opening_ : onward_; }

    // The directions in which a cell has a tile.
    u32 open_directions(u32 cell) const;

    // Whether the low half of `used` is all that this board needs.
    bool is_narrow() const { return shape_.cells() <= 32; }

    // Whether a set bit of `used` proves that a path of this many cells has been on the next cell.
    bool bits_are_exact(u32 path_cells) const { return path_cells < 8 || shape_.cells() <= 64; }

private:
    void extend(size_t size);

    const Tiles& tiles_;
    Shape shape_;
    u32 stride_, board_bits_;
    ByDirection offsets_, opening_, onward_;
    std::vector<Cell> cells_;
    std::vector<Text> texts_;
};

// The codes around a cell, by direction.
inline std::array<u8, 8> around(const Cell* cell) {
    return {cell[-1].above, cell->above,    cell[1].above, cell[-1].code,
            cell[1].code,   cell[-1].below, cell->below,   cell[1].below};
}

}  // namespace gridwords
