#include "packing.hpp"

#include <map>
#include <stdexcept>
#include <utility>

#include "random.hpp"

namespace gridwords {
namespace {

// What a place is worth. The proportions were found by trial, on lists that only just fit.
constexpr int kShared = 300;       // for each letter that is there already
constexpr int kPushed = 1000;      // against each word pushed out,
constexpr int kUncrossed = 200;    // against each letter that it shared,
constexpr int kPushedAgain = 150;  // and against each time that it was pushed lately
constexpr u32 kMemory = 100;       // turns after which those times count half
constexpr int kChance = 400;

// While there is room to choose, words spread out.
constexpr int kSameWay = 200;  // against each word in that direction
constexpr int kCrowded = 120;  // against the filled cells near each letter

class Packer {
public:
    Packer(Packing& packing, u64 seed)
        : p_(packing),
          random_(seed, 0),
          marks_(p_.open.size()),
          users_(p_.open.size()),
          pushes_(p_.words.size()),
          costs_(p_.words.size()),
          met_(p_.words.size()) {
        for (size_t word = 0; word < p_.words.size(); ++word) {
            if (p_.places[word].start < 0) waiting_.push_back(word);
            else if (lies_inside(word, p_.places[word])) put(word, p_.places[word]);
            else throw std::invalid_argument("a word is off the grid");
        }
        std::ranges::stable_sort(waiting_, {}, [&](size_t word) { return p_.words[word].size(); });
    }

    u32 run(u32 turns, Stop& stop) {
        for (; turns && !waiting_.empty() && !stop.poll(); --turns) {
            if (turns % kMemory == 0)
                for (int& count : pushes_) count /= 2;
            if (is_tight_) std::swap(waiting_.back(), waiting_[random_.below(waiting_.size())]);
            const size_t word = waiting_.back();
            const Place place = best_place(word);
            if (place.start < 0) return 0;
            waiting_.pop_back();
            each_cell(word, place, [&](size_t cell, char32_t mark) {
                while (marks_[cell] && marks_[cell] != mark) push_out(users_[cell].back());
            });
            put(word, place);
        }
        return turns;
    }

private:
    template <class Use>
    void each_cell(size_t word, Place place, Use use) const {
        for (const char32_t mark : p_.words[word])
            use(size_t(place.start), mark), place.start += place.step;
    }

    bool lies_inside(size_t word, Place place) const {
        for (size_t left = p_.words[word].size(); left; --left, place.start += place.step)
            if (size_t(place.start) >= p_.open.size() || !p_.open[size_t(place.start)])
                return false;
        return true;
    }

    void put(size_t word, Place place) {
        p_.places[word] = place;
        last_put_ = word;
        each_cell(word, place, [&](size_t cell, char32_t mark) {
            marks_[cell] = mark, users_[cell].push_back(word);
        });
    }

    void push_out(size_t word) {
        each_cell(word, p_.places[word], [&](size_t cell, char32_t) {
            std::erase(users_[cell], word);
            if (users_[cell].empty()) marks_[cell] = 0;
        });
        p_.places[word] = {};
        ++pushes_[word];
        waiting_.push_back(word);
        is_tight_ = true;
    }

    Place best_place(size_t word) {
        price_the_words();
        Place best;
        int most = INT32_MIN / 2;
        const auto& starts = starts_for(word);
        for (size_t way = 0; way < p_.steps.size(); ++way) {
            const int step = p_.steps[way];
            const int same_way =
                is_tight_ ? 0 : int(std::ranges::count(p_.places, step, &Place::step));
            for (const int start : starts[way]) {
                const Place place = {start, step};
                int worth = weigh(word, place, most - kChance - 2 * kShared) - kSameWay * same_way;
                if (worth + kChance <= most) continue;
                worth += int(random_.below(kChance)) - (is_tight_ ? 0 : crowding(word, place));
                if (worth > most && is_allowed(word, place)) most = worth, best = place;
            }
        }
        return best;
    }

    // For each direction, where a word of this length can start.
    const std::vector<std::vector<int>>& starts_for(size_t word) {
        auto& starts = starts_[p_.words[word].size()];
        while (starts.size() < p_.steps.size()) {
            const int step = p_.steps[starts.size()];
            auto& own = starts.emplace_back();
            for (int start = 0; size_t(start) < p_.open.size(); ++start)
                if (lies_inside(word, {start, step})) own.push_back(start);
        }
        return starts;
    }

    // What it would cost to push each word out.
    void price_the_words() {
        for (size_t word = 0; word < p_.words.size(); ++word) {
            if (p_.places[word].start < 0) continue;
            int& cost = costs_[word] =
                kPushed * (word == last_put_ ? 3 : 1) + kPushedAgain * pushes_[word];
            each_cell(word, p_.places[word], [&](size_t cell, char32_t) {
                cost += users_[cell].size() > 1 ? kUncrossed : 0;
            });
        }
    }

    // Gives up on a place once its worth falls below `hopeless`.
    int weigh(size_t word, Place place, int hopeless) {
        int worth = 0;
        ++visit_;
        for (const char32_t mark : p_.words[word]) {
            const size_t cell = size_t(std::exchange(place.start, place.start + place.step));
            if (marks_[cell] == mark) worth += kShared;
            else
                for (const size_t other : users_[cell])
                    if (std::exchange(met_[other], visit_) != visit_) worth -= costs_[other];
            if (worth < hopeless) break;
        }
        return worth;
    }

    int crowding(size_t word, Place place) const {
        int filled = 0;
        each_cell(word, place, [&](size_t cell, char32_t) {
            for (const int down : {-2, 0, 2})
                for (const int right : {-2, 0, 2})
                    if (const size_t near = cell + size_t(down * p_.stride + right);
                        near < marks_.size())
                        filled += marks_[near] != 0;
        });
        return kCrowded * filled / int(p_.words[word].size());
    }

    // No word may lie wholly inside another, or push out one that must stay.
    bool is_allowed(size_t word, Place place) {
        if (std::ranges::count(p_.bans, std::pair(word, place))) return false;
        bool allowed = true;
        shared_.clear();
        each_cell(word, place, [&](size_t cell, char32_t mark) {
            for (const size_t other : users_[cell]) {
                if (marks_[cell] != mark) {
                    allowed &= other >= p_.first_movable;
                    continue;
                }
                shared_.push_back(other);
                const size_t shorter = std::min(p_.words[word].size(), p_.words[other].size());
                allowed &= size_t(std::ranges::count(shared_, other)) < shorter;
            }
        });
        return allowed;
    }

    Packing& p_;
    Random random_;
    std::vector<char32_t> marks_;                             // by cell; 0 for an empty one
    std::vector<std::vector<size_t>> users_;                  // by cell, the words that lie on it
    std::map<size_t, std::vector<std::vector<int>>> starts_;  // by length
    std::vector<size_t> waiting_, shared_;
    std::vector<int> pushes_, costs_;  // by word
    std::vector<u64> met_;             // by word, the last `visit_` that counted it
    u64 visit_ = 0;
    size_t last_put_ = SIZE_MAX;
    bool is_tight_ = false;  // whether a word has had to be pushed out
};

}  // namespace

u32 pack(Packing& packing, u32 turns, u64 seed, Stop& stop) {
    const auto is_empty = [](const auto& word) { return word.empty(); };
    if (packing.places.size() != packing.words.size() ||
        std::ranges::any_of(packing.words, is_empty))
        throw std::invalid_argument("each word needs letters, and an entry for its place");
    return Packer(packing, seed).run(turns, stop);
}

}  // namespace gridwords
