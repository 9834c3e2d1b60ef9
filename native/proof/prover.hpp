// Finds every board of a class whose terms add up to a score, by branch and bound.
#pragma once

#include "terms.hpp"

namespace gridwords {

// What a search is to reach, and where it puts the boards that may. Both may change in `stop.poll`.
struct Quarry {
    u32 points;
    std::vector<u32> boards;  // end to end, with a letter for each cell
};

class Prover {
public:
    // A class is split in two until it has at most `most_terms` terms, and takes about 70 bytes for
    // each of those. Trees are merged until a bound is under `merge_down_to` times the target.
    Prover(std::span<const std::u32string> words, std::span<const u32> points, size_t most_terms,
           double merge_down_to);
    ~Prover();

    // `neighbours` has a bit mask for each cell. `hand_over` is called whenever many boards have
    // gathered, and must empty the list.
    void search(const BoardClass& sets, std::span<const u32> neighbours, Quarry& quarry,
                const std::function<void()>& hand_over, Stop& stop);

private:
    class Worker;

    ProofWords words_;
    size_t most_terms_;
    double merge_down_to_;
    Pool<Worker> workers_;
};

}  // namespace gridwords
