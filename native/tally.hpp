// Adding up a group of boards' hits, with each word counted once for each board.
#pragma once

#include <array>
#include <numeric>
#include <unordered_map>
#include <vector>

#include "trie.hpp"

namespace gridwords {

class Tally {
public:
    static constexpr u32 kMostBoards = 16;
    static constexpr u32 kScoreBits = 40;  // a board's count and score are summed as one number

    // `points` has a number for each word.
    Tally(const Trie& trie, std::span<const u32> points) : words_(trie.words), points_(points) {
        std::unordered_map<u32, u32> grades;
        stamps_.reserve(words_.size());
        for (const u32 word : words_) {
            const u32 own = word < points.size() ? points[word] : 0;
            const u32 grade =
                grades.try_emplace(own, std::min(u32(grades.size()), kOtherGrade)).first->second;
            worth_[grade] = kOneWord + own;
            stamps_.push_back(grade);
        }
        is_graded_ = grades.size() <= kOtherGrade;
    }

    // With `listing`, `found` gets a word's node once for each board that has the word.
    void start_group(bool listing) {
        sums_ = {};
        listing_ = listing;
        found_count_ = 0;
        group_ += 1 << (kMostBoards + kGradeBits);
        if (group_ == 0)  // the count has gone round
            for (u32& stamp : stamps_) stamp &= kOtherGrade;
    }

    // `node_of(hit)` and `board_of(hit)` describe the hits below `count`.
    template <class NodeOf, class BoardOf>
    void add(size_t count, NodeOf node_of, BoardOf board_of) {
        if (!listing_ && is_graded_) return add_hits<false, true>(count, node_of, board_of);
        if (!listing_) return add_hits<false, false>(count, node_of, board_of);
        if (found_.size() <= found_count_ + count) found_.resize(2 * (found_count_ + count) + 1);
        add_hits<true, false>(count, node_of, board_of);
    }

    u64 count(u32 board) const { return sum(board) >> kScoreBits; }
    u64 score(u32 board) const { return sum(board) & ((u64(1) << kScoreBits) - 1); }
    std::span<const u32> found() const { return {found_.data(), found_count_}; }

private:
    // A node's stamp is, from the top: the number of the last group that had its word, a bit for
    // each of that group's boards that had it, and a grade, which stands for its points. The
    // stamps of earlier groups are smaller than any of this one, so nothing has to be cleared.
    static constexpr u32 kGradeBits = 6;
    static constexpr u32 kOtherGrade = (1 << kGradeBits) - 1;  // for when the grades run out
    static constexpr u64 kOneWord = u64(1) << kScoreBits;

    u64 sum(u32 board) const { return std::reduce(sums_[board].begin(), sums_[board].end()); }

    template <bool kListing, bool kGraded, class NodeOf, class BoardOf>
    void add_hits(size_t count, NodeOf node_of, BoardOf board_of) {
        const u32 group = group_;
        u32* stamps = stamps_.data();
        u32* found = found_.data() + found_count_;
        UNROLLED(4)
        for (size_t hit = 0; hit < count; ++hit) prefetch(&stamps[node_of(hit)]);
        UNROLLED(4)
        for (size_t hit = 0; hit < count; ++hit) {
            const u32 node = node_of(hit), board = board_of(hit);
            const u32 grade = stamps[node] & kOtherGrade, bit = 1u << kGradeBits << board;
            const u32 seen = std::max(stamps[node], group | grade);
            const u64 is_repeat = (seen & bit) != 0;
            stamps[node] = seen | bit;
            u64 worth = worth_[grade];
            if (!kGraded && grade == kOtherGrade) [[unlikely]]
                worth = kOneWord + points_[words_[node]];
            sums_[board][hit % 4] += worth & (is_repeat - 1);
            if (kListing) *found = node, found += 1 - is_repeat;
        }
        if (kListing) found_count_ = size_t(found - found_.data());
    }

    std::span<const u32> words_, points_;
    Table<u32> stamps_;                         // by node
    std::array<u64, kOtherGrade + 1> worth_{};  // by grade
    u32 group_ = 0;
    std::array<std::array<u64, 4>, kMostBoards> sums_{};  // four a board, so hits need not queue
    bool is_graded_;  // whether every word has a grade of its own
    bool listing_ = false;
    std::vector<u32> found_;
    size_t found_count_ = 0;
};

}  // namespace gridwords
