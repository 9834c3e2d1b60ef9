#include "word_numbers.hpp"

#include "small_boards.hpp"

namespace gridwords {
namespace {

// One thread's memory. It is kept between calls, since making it takes longer than a search.
struct Workspace {
    SmallBoards boards;
    std::vector<u64> seen;   // a bit for each node; all zero between calls
    std::vector<u32> nodes;  // those that are seen
};

Pool<Workspace>& workspaces() {
    static auto& pool = *new Pool<Workspace>;  // It is never freed, so it outlives every thread.
    return pool;
}

}  // namespace

std::optional<std::vector<u32>> words_of_small_board(const Lexicon& lexicon, const Tiles& tiles,
                                                     Text cells, Shape shape, u32 min_length,
                                                     const Plan& plan, Stop& stop) {
    const Trie& trie = lexicon.trie;
    if (!shape.cells() || !SmallBoards::covers(shape, trie, plan.kernel)) return {};
    const auto workspace = workspaces().borrow();
    SmallBoards& boards = workspace->boards;
    std::vector<u32>& nodes = workspace->nodes;
    workspace->seen.resize(std::max(workspace->seen.size(), trie.nodes.size() / 64 + 1));
    u64* seen = workspace->seen.data();

    boards.reset(tiles, shape, trie, plan.tuning.small_states);
    if (!boards.lay(0, cells)) return {};
    size_t count = 0;
    const auto note = [&](std::span<const u32> hits) {
        if (nodes.size() < count + hits.size()) nodes.resize(2 * (count + hits.size()));
        for (const u32 hit : hits) {
            const u32 node = nodes[count] = hit >> SmallPiece::kPlaceBits;
            count += ~seen[node / 64] >> node % 64 & 1;
            seen[node / 64] |= u64(1) << node % 64;
            prefetch(&trie.words[node]);
        }
    };
    const bool is_complete = boards.run(plan.kernel, plan.tuning.chunk_budget(trie), stop, note);

    std::vector<u32> words(count);
    for (const u32 node : std::span(nodes).first(count))
        prefetch(&lexicon.lengths[trie.words[node]]);
    size_t kept = 0;
    for (const u32 node : std::span(nodes).first(count)) {
        seen[node / 64] = 0;
        const u32 word = words[kept] = trie.words[node];
        kept += lexicon.lengths[word] >= min_length;
    }
    if (!is_complete) return {};
    words.resize(kept);
    sort_by_word(words, lexicon.lengths.size());
    return words;
}

std::vector<u32> words_of_literal_board(std::span<const Text> words, Text cells, Shape shape,
                                        const Plan& plan, Stop& stop) {
    const OwnedLexicon owned(words, Alphabet::of(words), stop);
    if (words.empty() || stop.stopped()) return {};
    const Lexicon& lexicon = owned.lexicon;
    Tiles tiles;
    cells.visit([&](auto* characters) {
        for (const u32 character : std::span(characters, cells.size))
            if (tiles.code(character) == kUnknown) {
                const Text itself{&character, 1, sizeof character};
                tiles.add(character, {&itself, 1}, false, false, lexicon.alphabet);
            }
    });
    if (auto found = words_of_small_board(lexicon, tiles, cells, shape, 1, plan, stop))
        return std::move(*found);

    std::vector<u32> found;
    if (Grid grid(tiles, shape); grid.lay(0, cells, stop))
        for (const auto& match : search(lexicon, grid, {}, plan, stop).matches)
            found.push_back(match.word);
    return found;
}

}  // namespace gridwords
