// The terms of a class of boards. boardmaking/proof/bound.py explains the method in Python.
//
// A class gives each cell a set of letters. A term says "if these cells hold these letters, the
// board earns so many points", and there is one for each way that a word can lie on the class.
#pragma once

#include <array>
#include <bit>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "../pages.hpp"
#include "../workers.hpp"

namespace gridwords {

constexpr u32 kMostProofCells = 16, kMostSetLetters = 31;

// No word is worth more than this and no search asks for more, so a term's points are capped here.
constexpr u32 kMostPoints = (1 << 16) - 1;

// The letters that each cell may hold. Cells are numbered in the order in which they are decided.
using BoardClass = std::vector<std::u32string>;

// Working memory that is neither cleared nor copied, so that only the part in use is ever touched.
template <class T>
class Scratch {
public:
    Scratch() = default;
    Scratch(const Scratch&) = delete;
    ~Scratch() { release(); }

    T* data() const { return data_; }

    // Makes room for so many items, and may lose those that it had.
    T* reserve(size_t count) {
        if (count <= capacity_) return data_;
        release();
        data_ = HugePages<T>().allocate(count);
        capacity_ = count;
        return data_;
    }

private:
    void release() {
        if (data_) HugePages<T>().deallocate(data_, capacity_);
        data_ = nullptr, capacity_ = 0;
    }

    T* data_ = nullptr;
    size_t capacity_ = 0;
};

// The words as a tree of prefixes in breadth-first order, with a letter for each tile.
struct ProofWords {
    // A word's tag is the number of its points, and then its rank among its anagrams. So the same
    // word on the same cells can be told from another. The last rank stands for all further ones.
    static constexpr u32 kRankBits = 3, kLastRank = (1 << kRankBits) - 1;

    struct Prefix {
        u32 letter, tag;  // The tag is 0 if the prefix is not a word.
        u32 first_child, children;
    };

    // `words` are in ascending order.
    ProofWords(std::span<const std::u32string> words, std::span<const u32> word_points);

    std::vector<Prefix> prefixes;
    std::vector<u32> points{0};  // the different scores that words have, numbered from 1
    u32 tag_bits, letter_end = 0;
};

// A term is a key and its word's tag. From the top, the key has a digit for each cell. A digit
// is 0 if the term does not use the cell, and otherwise counts through the cell's letters.
class TermLister {
public:
    TermLister(const ProofWords& words, size_t most_terms)
        : words_(words), most_terms_(most_terms) {}

    static u32 digit_bits(const std::u32string& letters);
    bool is_too_wide(const BoardClass& sets) const;

    // Lists the terms of a class that is not too wide. False if they are too many.
    bool list(const BoardClass& sets, std::span<const u32> neighbours, Stop& stop);

    // The different keys of the terms, in order, and the points that each of them earns.
    std::span<const u64> keys() const { return {sorted_.data(), count_}; }
    const u32* points() const { return tags_.data(); }

    // These read a key: the first cell that it uses, that cell's digit, and its part from a cell
    // on.
    u32 first_cell(u64 key) const { return cell_of_bit_[std::bit_width(key) - 1]; }
    u32 first_digit(u64 key, u32 cell) const { return u32(key >> shift_of_[cell]); }
    u64 from_cell(u64 key, u32 cell) const { return key & mask_from_[cell]; }

private:
    // The prefixes whose letters come from one sequence of sets. They all fit the same paths, so
    // a path is walked once for them all. Patterns are made when needed, and kept between classes.
    struct Pattern {
        u32 begin = 0, words = 0, size = 0;  // in `steps_`, where those that are words come first
        bool can_grow = false;
        std::array<u32, kMostProofCells> longer = {};  // by the next set; 0 until it is made
    };
    struct Step {
        u32 parent : 27, digit : 5;  // The parent is the prefix before it, in the shorter pattern.
        u32 tag;
    };

    void number_the_sets(const BoardClass& sets);
    u32 lengthened(u32 pattern, u32 set);
    void walk(u32 cell, u32 shorter, u32 used, u32 length, Stop& stop);
    void sort_and_add_up();

    const ProofWords& words_;
    std::span<const u32> neighbours_;
    size_t most_terms_;

    BoardClass sets_;                        // those that the patterns are made of
    std::vector<std::vector<u8>> digit_of_;  // by set and letter
    std::vector<Pattern> patterns_;
    Table<Step> steps_;
    Table<u32> prefixes_;  // of each step

    std::array<u32, kMostProofCells> set_of_, shift_of_;    // by cell
    std::array<Scratch<u64>, kMostProofCells + 1> digits_;  // of the path's prefixes, by length
    std::array<u64, kMostProofCells + 1> mask_from_;
    std::array<u8, 64> cell_of_bit_;
    u32 key_bits_ = 0;
    Scratch<u64> listed_, sorted_;
    Scratch<u32> tags_;
    size_t count_ = 0, walked_ = 0;
    bool has_failed_ = false;
};

}  // namespace gridwords
