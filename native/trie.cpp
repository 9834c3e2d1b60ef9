#include "trie.hpp"

#include <array>
#include <stdexcept>
#include <utility>

namespace gridwords {

void Trie::validate(size_t word_count) const {
    bool valid = !nodes.empty() && nodes.size() == words.size() && nodes.size() < (1u << 31);
    u64 next = 1;  // in breadth-first order, each node's children follow the previous node's
    for (size_t i = 0; valid && i < nodes.size(); ++i) {
        valid = nodes[i].first == next && next > i && words[i] < std::max<size_t>(word_count, 1);
        next += count_bits(nodes[i].mask & Node::kChildren);
    }
    if (!valid || next != nodes.size() || nodes[0].ends_word() || (!word_count && next > 1))
        throw std::invalid_argument("its trie is not valid");
}

// In breadth-first order `first` never falls, so a binary search finds a node's parent.
Symbols Trie::symbols(u32 node) const {
    Symbols symbols;
    while (node) {
        const auto after = std::ranges::upper_bound(nodes.first(node), node, {}, &Node::first);
        const u32 parent = u32(after - nodes.begin()) - 1;
        u32 mask = nodes[parent].mask;
        for (u32 child = nodes[parent].first; child < node; ++child) mask &= mask - 1;
        symbols.push_back(char(std::countr_zero(mask)));
        node = parent;
    }
    return {symbols.rbegin(), symbols.rend()};
}

void Trie::each_word(const std::function<bool(u32, const Symbols&)>& visit) const {
    std::vector<Node> stack = {nodes[0]};  // each with the children still to visit
    Symbols symbols;
    while (!stack.empty()) {
        Node& top = stack.back();
        if (!(top.mask & Node::kChildren)) {
            stack.pop_back();
            continue;
        }
        symbols.resize(stack.size());
        symbols.back() = char(std::countr_zero(top.mask));
        top.mask &= top.mask - 1;
        const u32 child = top.first++;
        if (nodes[child].ends_word() && !visit(words[child], symbols)) return;
        stack.push_back(nodes[child]);
    }
}

namespace {

constexpr u32 kEnd = 31;  // closes each word; as a bit it is Node::kEndsWord

// A word on its way down the trie.
struct Entry {
    u32 word;
    u32 place;  // of its next symbol
};

}  // namespace

// A radix sort from the first symbol on, a level at a time. Each bucket is a node.
OwnedTrie build_trie(std::span<const Text> words, const Alphabet& alphabet, Stop& stop) {
    size_t letters = 0;
    for (const Text& word : words) letters += word.size + 1;
    Symbols symbols;
    symbols.reserve(letters);
    std::vector<Entry> entries;
    entries.reserve(words.size());
    for (u32 word = 0; word < words.size(); ++word) {
        if (word % 4096 == 4095 && stop.poll()) return {};
        if (!words[word].size) continue;
        entries.push_back({word, u32(symbols.size())});
        words[word].visit([&](auto* characters) {
            for (const u32 character : std::span(characters, words[word].size))
                alphabet.encode(alphabet.letter(character), symbols);
        });
        symbols.push_back(kEnd);
        if (symbols.size() >= (1u << 31)) throw std::length_error("the word list is too large");
    }

    OwnedTrie trie;
    trie.nodes.reserve(symbols.size() / 4 + 32);
    trie.words.reserve(trie.nodes.capacity());
    std::vector<Entry> next_entries(entries.size());
    std::vector<u32> sizes = {u32(entries.size())}, next_sizes;  // of this level's buckets
    std::array<u32, 32> counts{}, places{};
    for (u32 node_count = 1; !sizes.empty(); sizes.swap(next_sizes), entries.swap(next_entries)) {
        next_sizes.clear();
        u32 read = 0, written = 0;
        for (const u32 size : sizes) {
            if (trie.nodes.size() % 4096 == 4095 && stop.poll()) return {};
            const std::span bucket(entries.data() + read, size);
            read += size;

            Node node{0, node_count};
            for (const Entry& entry : bucket) {
                node.mask |= 1u << symbols[entry.place];
                ++counts[u8(symbols[entry.place])];
            }
            for (u32 rest = node.mask & Node::kChildren; rest; rest &= rest - 1) {
                const int symbol = std::countr_zero(rest);
                places[symbol] = written;
                written += next_sizes.emplace_back(std::exchange(counts[symbol], 0));
                node.mask |= Node::kBranches;
                ++node_count;
            }
            u32 word = ~0u;
            for (const Entry& entry : bucket) {
                const u8 symbol = u8(symbols[entry.place]);
                if (symbol == kEnd) word = std::min(word, entry.word);
                else next_entries[places[symbol]++] = {entry.word, entry.place + 1};
            }
            trie.nodes.push_back(node);
            trie.words.push_back(node.ends_word() ? word : 0);
        }
    }
    return trie;
}

std::optional<u32> Lexicon::find(Text word) const {
    Symbols symbols;
    for (const u32 letter : alphabet.letters(word)) alphabet.encode(letter, symbols);
    u32 node = 0;
    for (const char symbol : symbols) {
        if (!trie.nodes[node].has(u8(symbol))) return {};
        node = trie.nodes[node].child(u8(symbol));
    }
    if (!trie.nodes[node].ends_word()) return {};
    return trie.words[node];
}

OwnedLexicon::OwnedLexicon(std::span<const Text> words, Alphabet alphabet, Stop& stop)
    : trie(build_trie(words, alphabet, stop)),
      lengths(words.size()),
      lexicon{std::move(alphabet), trie.view(), lengths} {
    std::ranges::transform(words, lengths.begin(), &Text::size);
}

OwnedTrie prune(const Trie& trie, const std::vector<bool>& dropped) {
    // Children come after their parents, so a backward sweep meets them first.
    std::vector<u32> masks(trie.nodes.size());
    std::vector<u32> alive_from(masks.size() + 1);  // how many nodes survive, from this one on
    for (size_t i = masks.size(); i--;) {
        const Node node = trie.nodes[i];
        const u32 children = count_bits(node.mask & Node::kChildren);
        const u32 alive = alive_from[node.first] - alive_from[node.first + children];
        u32 mask = (node.mask & ~Node::kEndsWord) & -u32(alive != 0);
        if ((alive != 0) & (alive != children))
            for (u32 rest = mask & Node::kChildren, child = node.first; rest; rest &= rest - 1)
                mask ^= masks[child++] ? 0 : rest & -rest;
        const bool wanted = !dropped.empty() && !dropped[trie.words[i]];
        masks[i] = mask | (node.mask & Node::kEndsWord & -u32(wanted));
        alive_from[i] = alive_from[i + 1] + (masks[i] != 0);
    }
    const size_t survivors = 1 + alive_from[1];  // the root always stays
    OwnedTrie pruned{Table<Node>(survivors + 1), std::vector<u32>(survivors + 1)};
    u32 kept = 0, next = 1;
    for (size_t i = 0; i < masks.size(); ++i) {
        pruned.nodes[kept] = {masks[i], next};
        pruned.words[kept] = trie.words[i];
        next += count_bits(masks[i] & Node::kChildren);
        kept += masks[i] || !i;
    }
    pruned.nodes.pop_back();
    pruned.words.pop_back();
    return pruned;
}

}  // namespace gridwords
