// Counts and scores for many boards of one shape. No paths are kept.
#pragma once

#include <span>
#include <vector>

#include "search.hpp"

namespace gridwords {

// Where a batch writes its results, a number a board. It writes nothing for a board that
// Grid::lay refused, or that it was stopped before finishing.
struct Totals {
    std::span<std::int64_t> counts, scores;

    // Unless it is empty, a number for each word, which each scored board that has it adds 1 to.
    // The batch then runs on one thread, so the scored boards are the first ones.
    std::span<u32> boards_by_word;
};

class Scorer {
public:
    // `points` has a number for each word.
    Scorer(const Lexicon& lexicon, std::span<const u32> points, u32 min_length);
    ~Scorer();

    void score(std::span<const Text> boards, const Tiles& tiles, Shape shape, Totals totals,
               const Plan& plan, Stop& stop);

    size_t word_count() const { return points_.size(); }

private:
    class Worker;

    const Lexicon& lexicon_;
    OwnedTrie trie_;  // without the words that are too short
    std::vector<u32> points_;
    u32 min_length_;
    Pool<Worker> workers_;
};

}  // namespace gridwords
