#include "terms.hpp"

#include <bit>
#include <map>
#include <numeric>
#include <utility>

namespace gridwords {
namespace {

constexpr size_t kMostSteps = 1 << 24, kMostPatterns = 1 << 21;  // 330 MB at the most
constexpr u32 kTopBits = 11;  // of a key, by which terms are first parted
constexpr u32 kRootPattern = 0, kEmptyPattern = 1;

// Hands `use` the terms a block at a time, so that their loads need not wait for its stores.
template <class Use>
void in_blocks(const u64* terms, size_t count, Use use) {
    std::array<u64, 8> block;
    size_t done = 0;
    for (; done + block.size() <= count; done += block.size()) {
        for (size_t i = 0; i < block.size(); ++i) block[i] = terms[done + i], keep_scalar(block[i]);
        use(block);
    }
    for (; done < count; ++done) use(std::array{terms[done]});
}

// Orders terms by `width` of their bits. `ends` is left with where the terms of each value end.
void scatter(const u64* from, u64* to, size_t count, u32 shift, u32 width, u32* ends) {
    const u64 mask = (u64(1) << width) - 1;
    std::fill_n(ends, mask + 1, 0);
    in_blocks(from, count, [&](const auto& terms) {
        for (const u64 term : terms) ++ends[term >> shift & mask];
    });
    for (u32 value = 0, start = 0; value <= mask; ++value)
        start += std::exchange(ends[value], start);
    in_blocks(from, count, [&](const auto& terms) {
        auto places = terms;
        for (u64& place : places) place = ends[place >> shift & mask]++;
        for (size_t i = 0; i < terms.size(); ++i) to[places[i]] = terms[i];
    });
}

// Sorts by the bits from `low` up to `high`, and leaves the result in `other` if `to_other`, or
// else in place.
void sort_terms(u64* terms, u64* other, size_t count, u32 low, u32 high, bool to_other) {
    const u32 bits = high - low;
    constexpr size_t kFew = 24, kFitsTheCache = 1 << 14;
    if (count <= kFew || !bits) {
        u64* sorted = to_other ? other : terms;
        for (size_t i = 0; i < count; ++i) {
            const u64 term = terms[i];
            size_t place = i;
            for (; bits && place && sorted[place - 1] > term; --place)
                sorted[place] = sorted[place - 1];
            sorted[place] = term;
        }
        return;
    }
    std::array<u32, 1 << 10> ends;
    if (count > kFitsTheCache || count < 256) {  // The top bits part them into smaller jobs.
        const u32 width = std::min(bits, count < 256 ? 6u : 10u);
        scatter(terms, other, count, high - width, width, ends.data());
        for (u32 digit = 0, start = 0; digit < 1u << width; start = ends[digit++])
            if (ends[digit] > start)
                sort_terms(other + start, terms + start, ends[digit] - start, low, high - width,
                           !to_other);
        return;
    }
    // From the low bits up, nothing branches on the data.
    const u32 passes = (bits + 9) / 10, width = (bits + passes - 1) / passes;
    for (u32 pass = 0; pass < passes; ++pass, std::swap(terms, other))
        scatter(terms, other, count, low + pass * width, width, ends.data());
    if (to_other != (passes % 2 == 1)) std::copy_n(terms, count, other);
}

}  // namespace

ProofWords::ProofWords(std::span<const std::u32string> words, std::span<const u32> word_points) {
    std::map<u32, u32> number_of_points;
    std::map<std::u32string, u32> anagrams;
    struct Range {  // The words that have a prefix.
        size_t begin, end, length;
    };
    std::vector<Range> ranges{{0, words.size(), 0}};
    prefixes.push_back({});
    for (size_t parent = 0; parent < ranges.size(); ++parent) {
        auto [begin, end, length] = ranges[parent];
        for (; begin < end && words[begin].size() == length; ++begin) {
            const auto [number, is_new] =
                number_of_points.emplace(word_points[begin], points.size());
            if (is_new) points.push_back(word_points[begin]);
            std::u32string letters = words[begin];
            std::ranges::sort(letters);
            prefixes[parent].tag =
                number->second << kRankBits | std::min(anagrams[letters]++, kLastRank);
        }
        prefixes[parent].first_child = u32(prefixes.size());
        for (size_t next = begin; begin < end; begin = next) {
            const u32 letter = words[begin].at(length);
            while (next < end && words[next].at(length) == letter) ++next;
            prefixes.push_back({letter, 0, 0, 0});
            ++prefixes[parent].children;
            ranges.push_back({begin, next, length + 1});
            letter_end = std::max(letter_end, letter + 1);
        }
    }
    tag_bits = kRankBits + u32(std::bit_width(points.size() - 1));
}

u32 TermLister::digit_bits(const std::u32string& letters) {
    return u32(std::bit_width(letters.size()));
}

bool TermLister::is_too_wide(const BoardClass& sets) const {
    u32 bits = std::max(words_.tag_bits, kTopBits) - kTopBits;
    for (const std::u32string& letters : sets)
        bits += letters.size() > kMostSetLetters ? 64 : digit_bits(letters);
    return bits > 64;
}

// Patterns are dropped when they take half of their room, or when a set has no number left.
void TermLister::number_the_sets(const BoardClass& sets) {
    for (u32 cell = 0; cell < sets.size(); ++cell) {
        set_of_[cell] = u32(std::ranges::find(sets_, sets[cell]) - sets_.begin());
        if (set_of_[cell] < sets_.size()) continue;
        sets_.push_back(sets[cell]);
        std::vector<u8>& digit_of = digit_of_.emplace_back(words_.letter_end);
        for (u8 place = 0; place < sets[cell].size(); ++place)
            if (sets[cell][place] < words_.letter_end) digit_of[sets[cell][place]] = place + 1;
    }
    if (patterns_.empty() || sets_.size() > kMostProofCells || 2 * steps_.size() > kMostSteps ||
        2 * patterns_.size() > kMostPatterns) {
        patterns_ = {{0, 0, 1, true}, {}};
        steps_ = {{}}, prefixes_ = {0};
        sets_.clear(), digit_of_.clear();
        number_the_sets(sets);
    }
}

u32 TermLister::lengthened(u32 pattern, u32 set) {
    const Pattern shorter = patterns_[pattern];
    Pattern longer{u32(steps_.size())};
    for (u32 parent = 0; parent < shorter.size; ++parent) {
        const ProofWords::Prefix& before = words_.prefixes[prefixes_[shorter.begin + parent]];
        for (u32 child = before.first_child; child < before.first_child + before.children;
             ++child) {
            const ProofWords::Prefix& prefix = words_.prefixes[child];
            const u32 digit = digit_of_[set][prefix.letter];
            if (!digit) continue;
            steps_.push_back({parent, digit, prefix.tag});
            prefixes_.push_back(child);
            ++longer.size, longer.can_grow |= prefix.children != 0;
            if (!prefix.tag) continue;
            std::swap(steps_.back(), steps_[longer.begin + longer.words]);
            std::swap(prefixes_.back(), prefixes_[longer.begin + longer.words++]);
        }
    }
    if (!longer.size) return kEmptyPattern;
    patterns_.push_back(longer);
    return u32(patterns_.size() - 1);
}

// Carries a path on to `cell`. Its `length` cells so far can spell the prefixes of `shorter`.
void TermLister::walk(u32 cell, u32 shorter, u32 used, u32 length, Stop& stop) {
    if (has_failed_) return;
    u32 number = patterns_[shorter].longer[set_of_[cell]];
    if (!number) {
        number = lengthened(shorter, set_of_[cell]);
        patterns_[shorter].longer[set_of_[cell]] = number;
    }
    if (number == kEmptyPattern) return;
    const Pattern& pattern = patterns_[number];
    has_failed_ = count_ + pattern.words > most_terms_ || steps_.size() > kMostSteps ||
                  patterns_.size() > kMostPatterns || (++walked_ % 1024 == 0 && stop.poll());
    if (has_failed_) return;

    const u64* before = digits_[length].data();
    u64* digits = digits_[length + 1].reserve(words_.prefixes.size());
    u64* keys = listed_.data() + count_;
    u32* tags = tags_.data() + count_;
    const Step* steps = &steps_[pattern.begin];
    const u32 shift = shift_of_[cell], words = pattern.words;
    used |= 1u << cell;
    const u32 onward = pattern.can_grow ? neighbours_[cell] & ~used : 0;
    for (u32 i = 0, needed = onward ? pattern.size : words; i < needed; ++i)
        digits[i] = before[steps[i].parent] | u64(steps[i].digit) << shift;
    for (u32 i = 0; i < words; ++i) keys[i] = digits[i], tags[i] = steps[i].tag;
    count_ += words;
    for (u32 rest = onward; rest; rest &= rest - 1)
        walk(u32(std::countr_zero(rest)), number, used, length + 1, stop);
}

bool TermLister::list(const BoardClass& sets, std::span<const u32> neighbours, Stop& stop) {
    neighbours_ = neighbours;
    mask_from_[sets.size()] = key_bits_ = 0;
    for (size_t cell = sets.size(); cell--;) {
        shift_of_[cell] = std::exchange(key_bits_, key_bits_ + digit_bits(sets[cell]));
        mask_from_[cell] = ~u64(0) >> (64 - key_bits_);
        std::fill(cell_of_bit_.begin() + shift_of_[cell], cell_of_bit_.begin() + key_bits_,
                  u8(cell));
    }
    number_the_sets(sets);
    listed_.reserve(most_terms_), tags_.reserve(most_terms_);
    *digits_[0].reserve(1) = 0;
    count_ = 0, has_failed_ = false;
    for (u32 cell = 0; cell < sets.size(); ++cell) walk(cell, kRootPattern, 0, 0, stop);
    if (!has_failed_) sort_and_add_up();
    return !has_failed_;
}

// The terms are first parted by the top bits of their keys. Within a part those bits are the same,
// which leaves room to put the rest of a key and its tag in one number, to sort by.
void TermLister::sort_and_add_up() {
    const u32 tag_bits = words_.tag_bits, low_bits = key_bits_ - std::min(key_bits_, kTopBits);
    const u64 low_mask = (u64(1) << low_bits) - 1;
    u64 *keys = listed_.data(), *parted = sorted_.reserve(most_terms_);
    u32* tags = tags_.data();
    std::vector<u32> ends(1 << kTopBits);
    in_blocks(keys, count_, [&](const auto& some) {
        for (const u64 key : some) ++ends[key >> low_bits];
    });
    std::exclusive_scan(ends.begin(), ends.end(), ends.begin(), 0u);
    in_blocks(keys, count_, [&, next_tag = tags](const auto& some) mutable {
        auto terms = some, places = some;
        for (u64& term : terms) term = (term & low_mask) << tag_bits | *next_tag++;
        for (u64& place : places) place = ends[place >> low_bits]++;
        for (size_t i = 0; i < some.size(); ++i) parted[places[i]] = terms[i];
    });

    u32* points = tags;  // The listed keys and tags are no longer needed, so their room is used.
    const u32* worths = words_.points.data();
    size_t size = 0;
    for (u32 top = 0, start = 0; top < ends.size(); start = ends[top++]) {
        const std::span terms(keys, ends[top] - start);
        if (terms.empty()) continue;
        sort_terms(parted + start, keys, terms.size(), tag_bits, tag_bits + low_bits, true);
        // Add up the terms that have the same key. Their words are anagrams, so a rank that has
        // been seen is a word that has been counted.
        u64 last = ~terms[0];
        u32 sum = 0, seen = 0;
        const auto add = [&](u64 term) {
            const u32 tag = u32(term & ((u64(1) << tag_bits) - 1));
            const bool is_new = (term ^ last) >> tag_bits;
            const u32 rank = 1u << (tag & ProofWords::kLastRank);
            seen &= is_new - 1u;
            const bool counts = !(seen & rank);
            seen |= rank & ~(1u << ProofWords::kLastRank);
            const u32 worth = worths[tag >> ProofWords::kRankBits];
            sum = std::min((sum & (is_new - 1u)) + (worth & (0u - counts)), kMostPoints);
            size += is_new, last = term;
            parted[size - 1] = u64(top) << low_bits | term >> tag_bits;
            points[size - 1] = sum;
        };
        in_blocks(keys, terms.size(), [&](const auto& some) { std::ranges::for_each(some, add); });
    }
    count_ = size;
}

}  // namespace gridwords
