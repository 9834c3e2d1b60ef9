#include "search.hpp"

#include <utility>

#include "tracer.hpp"

namespace gridwords {

namespace {

// The board's cells are cut into chunks, and the chunks are searched in rounds. Threads meet only
// between rounds, where the results are merged in the chunks' order and the trie is pruned. So
// nothing that is found depends on which thread found it.
class Search {
public:
    Search(const Lexicon& lexicon, const Grid& grid, Wanted wanted, const Plan& plan, Stop& stop)
        : lexicon_(lexicon),
          grid_(grid),
          wanted_(wanted),
          plan_(plan),
          stop_(stop),
          trie_(lexicon.trie),
          settled_(lexicon.lengths.size()) {}

    Found run() && {
        u32 next = grid_.begin();
        for (u32 chunks = 4; next < grid_.end() && !stop_.stopped();
             chunks = std::min(2 * chunks, 1024u)) {
            if (work_ >= u64(plan_.tuning.prune_work) * trie_.nodes.size()) drop_found_words();
            next = search_round(next, chunks);
        }
        if (!overrun_.empty() && !stop_.stopped()) trace_the_rest();
        sort_by_word(found_.matches, settled_.size());
        found_.overran = !overrun_.empty();
        found_.complete = !stop_.stopped();
        return std::move(found_);
    }

private:
    struct Chunk {
        Stretch cells;
        Found found;
        u64 work = 0;
    };

    struct Suspect {
        u32 word;
        Letters letters;
        std::vector<u32> path;
        bool open = true;
    };

    bool wanted(u32 word) const {
        return !settled_[word] && lexicon_.lengths[word] >= wanted_.min_length;
    }

    void keep(u32 word, std::span<const u32> path) {
        if (settled_[word]) return;
        settled_[word] = true;
        found_.matches.push_back({word, u32(found_.cells.size()), u32(path.size())});
        found_.cells.insert(found_.cells.end(), path.begin(), path.end());
        if (found_.matches.size() > wanted_.most_words) stop_.halt();
    }

    void keep(Found& some) {
        if (!found_.matches.empty()) {
            for (const auto& match : some.matches)
                keep(match.word, std::span(some.cells).subspan(match.begin, match.size));
            return;
        }
        // All of a small board's words come this way, and need no copying.
        found_.matches.swap(some.matches);
        found_.cells.swap(some.cells);
        for (const auto& match : found_.matches) settled_[match.word] = true;
    }

    void drop_found_words() {
        // Pruning reads the whole trie, which a few words do not repay.
        if ((found_.matches.size() - pruned_words_) * 64 < trie_.nodes.size() &&
            plan_.tuning.prune_work)
            return;
        pruned_ = prune(trie_, settled_);
        trie_ = pruned_.view();
        pruned_words_ = found_.matches.size();
        work_ = 0;
    }

    // Returns the cell at which the next round starts.
    u32 search_round(u32 next, u32 most_chunks) {
        std::vector<Chunk> chunks;
        while (chunks.size() < most_chunks && next < grid_.end()) {
            const u32 begin =
                std::exchange(next, std::min(next + plan_.tuning.chunk_cells, grid_.end()));
            chunks.push_back({{begin, next}, {}});
        }
        const size_t threads = std::min(plan_.threads, chunks.size() / plan_.tuning.thread_chunks);
        share(chunks.size(), threads, stop_, [&](Tickets& tickets) {
            const auto frontier = frontiers().borrow();
            std::vector<u64> seen(trie_.nodes.size() / 64 + 1);
            frontier->reset(grid_, trie_, plan_.tuning.full_states, true);
            for (size_t i; tickets.take(i);) search_chunk(chunks[i], *frontier, seen);
        });

        size_t overruns = 0;
        for (Chunk& chunk : chunks) {
            keep(chunk.found);
            if (!chunk.found.complete) overrun_.push_back(chunk.cells), ++overruns;
            work_ += chunk.work;
        }
        if (2 * overruns <= chunks.size() || next == grid_.end()) return next;
        overrun_.push_back({next, grid_.end()});  // the whole board is hostile, not just a patch
        return grid_.end();
    }

    void search_chunk(Chunk& chunk, Frontier& frontier, std::vector<u64>& seen) const {
        Found& found = chunk.found;
        frontier.start(chunk.cells.begin, chunk.cells.end);
        const u64 budget = plan_.tuning.chunk_budget(lexicon_.trie);
        found.complete = frontier.run(plan_.kernel, budget, stop_, [&](const Hits& hits) {
            for (u32 hit = 0; hit < hits.size; ++hit) {
                const u32 node = hits.node[hit];
                if (seen[node / 64] >> node % 64 & 1) continue;
                seen[node / 64] |= u64(1) << node % 64;
                if (!wanted(trie_.words[node])) continue;
                const u32 begin = u32(found.cells.size());
                frontier.append_path(hit, found.cells);
                found.matches.push_back(
                    {trie_.words[node], begin, u32(found.cells.size()) - begin});
            }
            if (found.matches.size() > wanted_.most_words) stop_.halt();
        });
        chunk.work = frontier.work();
    }

    // The words that may yet start in a chunk that overran, less those that need too many of a
    // letter.
    std::vector<Suspect> list_suspects() const {
        const Supply supply(grid_);
        std::vector<Suspect> suspects;
        u32 visited = 0;
        trie_.each_word([&](u32 word, const Symbols& symbols) {
            if (wanted(word))
                if (Letters letters = lexicon_.alphabet.decode(symbols); supply.covers(letters))
                    suspects.push_back({word, std::move(letters), {}});
            return ++visited % 256 || !stop_.poll();
        });
        return suspects;
    }

    // Every word gets a little time before any gets more, so a hard word holds up no easy one.
    void trace_the_rest() {
        std::vector<Suspect> suspects = list_suspects();
        for (u32 pass = 0; !suspects.empty() && !stop_.stopped(); ++pass) {
            const size_t threads = pass > 2 || suspects.size() > 4096 ? plan_.threads : 1;
            share(suspects.size(), threads, stop_, [&](Tickets& tickets) {
                Tracer tracer(grid_);
                for (size_t i; tickets.take(i);) trace(suspects[i], pass, tracer);
            });
            for (const Suspect& suspect : suspects)
                if (!suspect.path.empty()) keep(suspect.word, suspect.path);
            std::erase_if(suspects, [](const Suspect& suspect) { return !suspect.open; });
        }
    }

    // Tries the word from each end in turn: whichever is the rarer one settles it first.
    void trace(Suspect& suspect, u32 pass, Tracer& tracer) const {
        const u64 budget = (256 + 4 * suspect.letters.size()) << std::min(3 * pass, 40u);
        for (const bool backwards : {false, true}) {
            tracer.begin(suspect.letters, backwards,
                         backwards ? Starts{{grid_.begin(), grid_.end()}} : overrun_);
            const bool hopeless = pass == 1 && !backwards && !tracer.walkable(stop_);
            const auto outcome = hopeless ? Tracer::Outcome::exhausted : tracer.next(budget, stop_);
            if (outcome == Tracer::Outcome::paused) continue;
            if (outcome == Tracer::Outcome::found) suspect.path = tracer.path();
            suspect.open = false;
            return;
        }
    }

    const Lexicon& lexicon_;
    const Grid& grid_;
    const Wanted wanted_;
    const Plan& plan_;
    Stop& stop_;

    Trie trie_;  // the lexicon's, or `pruned_`
    OwnedTrie pruned_;
    size_t pruned_words_ = 0;
    u64 work_ = 0;  // since the last pruning
    std::vector<bool> settled_;
    Starts overrun_;
    Found found_;
};

}  // namespace

Pool<Frontier>& frontiers() {
    static Pool<Frontier>& pool = *new Pool<Frontier>;  // never freed, so it outlives every thread
    return pool;
}

Found search(const Lexicon& lexicon, const Grid& grid, Wanted wanted, const Plan& plan,
             Stop& stop) {
    return Search(lexicon, grid, wanted, plan, stop).run();
}

}  // namespace gridwords
