// The extension module. Only this folder knows Python.
// src/gridwords/_native.pyi documents what it exports.
#include <nanobind/nanobind.h>
#include <nanobind/stl/optional.h>
#include <nanobind/stl/string_view.h>
#include <nanobind/stl/tuple.h>
#include <nanobind/stl/vector.h>

#include <optional>
#include <utility>

#include "../batch.hpp"
#include "../dice.hpp"
#include "../every_path.hpp"
#include "../packing.hpp"
#include "../proof/prover.hpp"
#include "../sieve.hpp"
#include "../word_numbers.hpp"
#include "objects.hpp"

using namespace gridwords;
using namespace nanobind::literals;
using std::get;

namespace {

// Runs `work(stop)` without the GIL, and raises what a signal handler raised meanwhile.
// `now_and_then` is called with the GIL, and may throw.
template <class Work>
bool interruptibly(double seconds, Work work, const std::function<void()>& now_and_then = {}) {
    std::optional<nb::python_error> raised;
    Stop stop(seconds, [&] {
        const nb::gil_scoped_acquire gil;
        if (PyErr_CheckSignals()) raised.emplace();
        else if (now_and_then) now_and_then();
        return raised.has_value();
    });
    {
        const nb::gil_scoped_release no_gil;
        work(stop);
    }
    if (raised) throw std::move(*raised);
    return !stop.stopped();
}

struct MappedLexicon {
    MappedLexicon(nb::handle characters, nb::handle nodes_, nb::handle words_, nb::handle lengths_)
        : nodes(nodes_),
          words(words_),
          lengths(lengths_),
          lexicon{alphabet_of(Buffer<const u32>(characters)), {nodes, words}, lengths} {
        const nb::gil_scoped_release no_gil;
        lexicon.trie.validate(lengths.size());
    }

    static Alphabet alphabet_of(std::span<const u32> all) {
        return Alphabet({all.begin(), all.end()});
    }

    Buffer<const Node> nodes;
    Buffer<const u32> words, lengths;
    Lexicon lexicon;
};

using PyShape = std::tuple<u32, u32, u32>;

Shape shape_of(PyShape shape) {
    const auto [rows, columns, moves] = shape;
    if (moves != 0 && moves != 4 && moves != 8) throw nb::value_error("no such kind of moves");
    return {rows, columns, moves == 4 ? Moves::four : moves == 8 ? Moves::eight : Moves::line};
}

Grid grid_of(const Tiles& tiles, Text cells, Shape shape, Stop& stop) {
    Grid grid(tiles, shape);
    if (!grid.lay(0, cells, stop) && !stop.stopped())
        throw std::invalid_argument("the cells do not fit the shape and tiles");
    return grid;
}

nb::tuple build(const nb::tuple& words) {
    const std::vector<Text> texts = texts_of(words);
    std::optional<OwnedLexicon> built;
    interruptibly(1e9, [&](Stop& stop) { built.emplace(texts, Alphabet::of(texts), stop); });
    return nb::make_tuple(bytes_of(built->lexicon.alphabet.characters()),
                          bytes_of(built->trie.nodes), bytes_of(built->trie.words),
                          bytes_of(built->lengths));
}

nb::tuple sift(const nb::str& cells, PyShape shape, const nb::list& words, bool are_typed) {
    if (text_of(cells).size != shape_of(shape).cells())
        throw nb::value_error("the cells do not fit the shape");
    Sieve sieve(text_of(cells), shape_of(shape));
    if (are_typed) sieve.allow_typed_words(characters_of(text_of(cells)).find('q') != size_t(-1));
    nb::list passed;
    for (const nb::handle word : words) {
        const Text text = text_of(word);
        // Only Python can say what the letters of an unusual word are, or that it is too long.
        const bool is_unusual = are_typed && (!PyUnicode_IS_ASCII(word.ptr()) || text.size > 999);
        if (is_unusual || sieve.passes(text)) passed.append(word);
    }
    return nb::tuple(passed);
}

nb::tuple find_listed(const nb::str& cells, PyShape shape, const nb::list& words, const Plan& plan,
                      double seconds) {
    const nb::tuple passed = sift(cells, shape, words, false);
    const std::vector<Text> texts = texts_of(passed);
    const Text text = text_of(cells);
    std::vector<u32> found;
    const bool complete = interruptibly(seconds, [&](Stop& stop) {
        found = words_of_literal_board(texts, text, shape_of(shape), plan, stop);
    });
    const auto word = [&](size_t i) { return nb::object(passed[found[i]]).release().ptr(); };
    return nb::make_tuple(list_of(found.size(), word), complete);
}

nb::object word_numbers(const MappedLexicon& mapped, const Tiles& tiles, const nb::str& cells,
                        PyShape shape, u32 min_length, const Plan& plan, double seconds) {
    const Text text = text_of(cells);
    std::optional<std::vector<u32>> words;
    interruptibly(seconds, [&](Stop& stop) {
        words = words_of_small_board(mapped.lexicon, tiles, text, shape_of(shape), min_length, plan,
                                     stop);
    });
    return words ? nb::object(bytes_of(*words)) : nb::none();
}

// The shortest word, the most words, and any one word that is wanted in place of the list's.
using PyWanted = std::tuple<u32, size_t, nb::str>;

// The words to search for: the whole list, or just the one that is wanted.
class Sought {
public:
    Sought(const MappedLexicon& mapped, const PyWanted& wanted)
        : limits{get<0>(wanted), get<1>(wanted)}, whole_(mapped.lexicon) {
        if (const Text word = text_of(get<2>(wanted)); word.size) {
            if (!whole_.find(word)) throw nb::value_error("the word is not in the list");
            Stop never;
            only_.emplace(std::span(&word, 1), whole_.alphabet, never);
        }
    }

    const Lexicon& lexicon() const { return only_ ? only_->lexicon : whole_; }

    const Wanted limits;

private:
    const Lexicon& whole_;
    std::optional<OwnedLexicon> only_;
};

nb::tuple search_board(const MappedLexicon& mapped, const Tiles& tiles, const nb::str& cells,
                       PyShape shape, const PyWanted& wanted, const Plan& plan, double seconds) {
    const Text text = text_of(cells);
    const Sought sought(mapped, wanted);
    Found found;
    const bool complete = interruptibly(seconds, [&](Stop& stop) {
        const Grid grid = grid_of(tiles, text, shape_of(shape), stop);
        if (!stop.stopped()) found = search(sought.lexicon(), grid, sought.limits, plan, stop);
    });
    return nb::make_tuple(bytes_of(found.matches), bytes_of(found.cells), complete);
}

// The sum of these words' points, where `points` lists them by length and then rises by `step`.
u64 total_by_length(const MappedLexicon& mapped, nb::handle numbers, nb::handle points_, u64 step) {
    const Buffer<const u32> points(points_);
    u64 total = 0;
    for (const u32 word : Buffer<const u32>(numbers)) {
        if (word >= mapped.lengths.size() || points.empty()) throw nb::value_error("out of bounds");
        const size_t length = mapped.lengths[word], listed = std::min(length, points.size() - 1);
        total += points[listed] + step * (length - listed);
    }
    return total;
}

ByLength by_length(nb::handle table) {
    const auto [listed, step] = nb::cast<std::tuple<std::vector<double>, double>>(table);
    if (listed.empty()) throw nb::value_error("a table by length starts at 0");
    return {listed, step};
}

// From engines/scoring.py's Scoring.
Scoring scoring_of(nb::handle given, const Alphabet& alphabet, Shape shape) {
    const auto letter_values = nb::cast<nb::dict>(given.attr("letter_values"));
    Scoring scoring{std::vector<double>(alphabet.characters().size(), letter_values.size() ? 1 : 0),
                    std::vector<CellValue>(shape.cells()), by_length(given.attr("percent")),
                    by_length(given.attr("points")), nb::cast<bool>(given.attr("counts_tiles"))};
    for (const auto [character, value] : letter_values)
        if (const Letters letter = alphabet.letters(text_of(character)); letter.size() == 1)
            scoring.letter_values[letter[0]] = nb::cast<double>(value);
    for (const auto [cell, value] : nb::cast<nb::dict>(given.attr("cells"))) {
        const auto [row, column] = nb::cast<std::tuple<size_t, size_t>>(cell);
        const auto [letter_times, word_times, fixed] =
            nb::cast<std::tuple<double, double, std::optional<double>>>(value);
        scoring.cells.at(row * shape.columns + column) = {letter_times, word_times, fixed};
    }
    return scoring;
}

nb::tuple survey_board(const MappedLexicon& mapped, const Tiles& tiles, const nb::str& cells,
                       PyShape shape, const PyWanted& wanted, const Plan& plan, double seconds,
                       nb::handle scoring_, bool listing, bool uses, std::optional<u32> start,
                       std::optional<u32> through, std::tuple<u32, size_t> limits) {
    std::optional<Scoring> scoring;
    if (!scoring_.is_none())
        scoring = scoring_of(scoring_, mapped.lexicon.alphabet, shape_of(shape));
    const Details details{scoring ? &*scoring : nullptr,
                          listing,
                          uses,
                          start,
                          through,
                          get<0>(limits),
                          get<1>(limits)};
    const Text text = text_of(cells);
    const Sought sought(mapped, wanted);
    Survey result;
    const bool complete = interruptibly(seconds, [&](Stop& stop) {
        Stop never;  // such a board is laid in no time, and each list must have its full size
        const Grid grid = grid_of(tiles, text, shape_of(shape), never);
        result = survey(sought.lexicon(), grid, sought.limits, details, plan, stop);
    });
    std::vector<std::int64_t> scores;
    for (const double score : result.scores)
        scores.push_back(score < kExactScores ? std::int64_t(score) : -1);
    return nb::make_tuple(bytes_of(result.found.matches), bytes_of(result.found.cells), complete,
                          bytes_of(scores), bytes_of(result.listed), bytes_of(result.listed_ends),
                          bytes_of(result.has_more), result.starts, result.through);
}

using PyTotals = std::tuple<nb::handle, nb::handle, nb::handle>;

bool score_texts(Scorer& scorer, std::span<const Text> boards, const Tiles& tiles, PyShape shape,
                 PyTotals totals, const Plan& plan, double seconds) {
    const Buffer<std::int64_t> counts(get<0>(totals)), scores(get<1>(totals));
    const Buffer<u32> by_word(get<2>(totals));
    if (counts.size() != boards.size() || scores.size() != boards.size() ||
        (!by_word.empty() && by_word.size() != scorer.word_count()))
        throw nb::value_error("the totals do not fit the boards or the words");
    return interruptibly(seconds, [&](Stop& stop) {
        scorer.score(boards, tiles, shape_of(shape), {counts, scores, by_word}, plan, stop);
    });
}

// Each board that is a list of rows of tiles, as a string of their marks. Any other is None.
nb::tuple mark_boards(const nb::tuple& boards, size_t rows, size_t columns, const nb::dict& marks) {
    const auto item = [](const nb::object& list, size_t size, size_t index) {
        const bool fits = (PyList_CheckExact(list.ptr()) || PyTuple_CheckExact(list.ptr())) &&
                          size_t(PySequence_Fast_GET_SIZE(list.ptr())) == size;
        return fits ? nb::borrow(PySequence_Fast_GET_ITEM(list.ptr(), Py_ssize_t(index)))
                    : nb::none();
    };
    std::array<u32, 128> ascii{};  // the marks of one-letter tiles, as they turn up
    const auto mark_of = [&](const nb::object& tile) -> u32 {
        if (!PyUnicode_Check(tile.ptr())) return 0;
        const Text written = text_of(tile);
        u32 unkept = 0;
        u32& mark = written.size == 1 && written[0] < ascii.size() ? ascii[written[0]] : unkept;
        if (mark) return mark;
        const nb::object found = nb::steal(PyObject_GetItem(marks.ptr(), tile.ptr()));
        if (!found) throw nb::python_error();
        return mark = text_of(found).size ? text_of(found)[0] : 0;
    };
    std::vector<u32> cells;
    return nb::tuple(list_of(boards.size(), [&](size_t index) {
        const nb::object board = boards[index];
        cells.clear();
        for (size_t r = 0; r < rows; ++r) {
            const nb::object row = item(board, rows, r);
            for (size_t c = 0; c < columns; ++c)
                if (!cells.emplace_back(mark_of(item(row, columns, c))))
                    return nb::none().release().ptr();
        }
        return PyUnicode_FromKindAndData(PyUnicode_4BYTE_KIND, cells.data(),
                                         Py_ssize_t(cells.size()));
    }));
}

void add_counts(nb::handle totals_, nb::handle more_) {
    const Buffer<u64> totals(totals_);
    const Buffer<const u32> more(more_);
    if (totals.size() != more.size()) throw nb::value_error("the counts are not of the same words");
    for (size_t word = 0; word < more.size(); ++word) totals[word] += more[word];
}

bool score_strings(Scorer& scorer, const nb::tuple& boards, const Tiles& tiles, PyShape shape,
                   PyTotals totals, const Plan& plan, double seconds) {
    std::vector<Text> texts;
    texts.reserve(boards.size());
    for (const nb::handle board : boards)
        texts.push_back(PyUnicode_Check(board.ptr()) ? text_of(board) : Text{});
    return score_texts(scorer, texts, tiles, shape, totals, plan, seconds);
}

bool score_packed(Scorer& scorer, const nb::bytes& packed, u32 length, u32 width,
                  const Tiles& tiles, PyShape shape, PyTotals totals, const Plan& plan,
                  double seconds) {
    const size_t step = size_t(length) * width;
    if ((width != 1 && width != 4) || !step || packed.size() % step)
        throw nb::value_error("the boards are not whole");
    std::vector<Text> texts(packed.size() / step);
    for (size_t board = 0; board < texts.size(); ++board)
        texts[board] = {packed.c_str() + board * step, length, width};
    return score_texts(scorer, texts, tiles, shape, totals, plan, seconds);
}

std::vector<std::u32string> strings_of(const nb::tuple& tuple) {
    std::vector<std::u32string> strings;
    for (const Text& text : texts_of(tuple)) strings.push_back(characters_of(text));
    return strings;
}

nb::bytes roll_boards(const nb::tuple& dice, const nb::str& layout, u64 seed, u64 first,
                      u32 count) {
    const std::vector<std::u32string> faces = strings_of(dice);
    const std::u32string places = characters_of(text_of(layout));
    std::vector<u32> boards(count * places.size());
    interruptibly(1e9, [&](Stop&) { roll(faces, places, seed, first, boards); });
    return bytes_of(boards);
}

using PyPlace = std::tuple<int, int>;

std::tuple<std::vector<PyPlace>, u32> pack_words(
    const nb::tuple& words, nb::handle open_, int stride, std::vector<int> steps,
    const std::vector<PyPlace>& places, size_t first_movable,
    const std::vector<std::tuple<size_t, PyPlace>>& bans, u32 turns, u64 seed, double seconds) {
    const Buffer<const u8> open(open_);
    Packing packing{{}, {open.begin(), open.end()}, stride, std::move(steps), {}, first_movable,
                    {}};
    for (const Text& word : texts_of(words)) packing.words.push_back(characters_of(word));
    for (const auto& [start, step] : places) packing.places.push_back({start, step});
    for (const auto& [word, place] : bans)
        packing.bans.push_back({word, {get<0>(place), get<1>(place)}});
    interruptibly(seconds, [&](Stop& stop) { turns = pack(packing, turns, seed, stop); });
    std::vector<PyPlace> placed;
    for (const Place& place : packing.places) placed.emplace_back(place.start, place.step);
    return {placed, turns};
}

bool search_class(Prover& prover, const nb::tuple& sets_, const std::vector<u32>& neighbours,
                  const nb::callable& take, double seconds) {
    const BoardClass sets = strings_of(sets_);
    Quarry quarry;
    const auto hand_over = [&] {
        const nb::gil_scoped_acquire gil;
        quarry.points = nb::cast<u32>(take(bytes_of(std::exchange(quarry.boards, {}))));
    };
    hand_over();
    const auto search = [&](Stop& stop) {
        prover.search(sets, neighbours, quarry, hand_over, stop);
    };
    const bool complete = interruptibly(seconds, search, hand_over);
    hand_over();
    return complete;
}

Plan plan_of(std::string_view name, size_t threads, const Tuning& tuning) {
    if (!tuning.chunk_cells || !tuning.thread_chunks)
        throw nb::value_error("a chunk cannot be empty");
    for (const Kernel& kernel : kernels())
        if (kernel.name == name) return {kernel, tuning, threads};
    throw nb::value_error("no such kernel");
}

}  // namespace

NB_MODULE(_native, module) {
    nb::set_leak_warnings(false);  // solvers that a program still holds at exit are no leak

    module.def("kernels", [] {
        std::vector<std::string_view> names;
        for (const Kernel& kernel : kernels()) names.push_back(kernel.name);
        return names;
    });
    module.def("build", build);
    module.def("sift", sift);
    module.def("find_listed", find_listed);
    module.def("word_numbers", word_numbers);
    module.def("spell", spell);
    module.def("search", search_board);
    module.def("survey", survey_board, "lexicon"_a, "tiles"_a, "cells"_a, "shape"_a, "wanted"_a,
               "plan"_a, "seconds"_a, "scoring"_a.none(), "listing"_a, "uses"_a, "start"_a.none(),
               "through"_a.none(), "limits"_a);
    module.def("look_up", look_up);
    module.def("look_up_all", look_up_all);
    module.def("paths_as_tuples", paths_as_tuples);
    module.def("paths_as_json", paths_as_json);
    module.def("instances", instances);
    module.def("mark_boards", mark_boards);
    module.def("add_counts", add_counts);
    module.def("pack", pack_words);
    module.def("roll", roll_boards);

    nb::class_<MappedLexicon>(module, "Lexicon")
        .def(nb::init<nb::handle, nb::handle, nb::handle, nb::handle>())
        .def("find",
             [](const MappedLexicon& self, nb::str key) { return self.lexicon.find(text_of(key)); })
        .def("total_by_length", total_by_length);

    nb::class_<Tiles>(module, "Tiles")
        .def("__init__", [](Tiles* self, const MappedLexicon& mapped, const nb::dict& meanings) {
            Tiles tiles;
            for (const auto [character, meaning] : meanings) {
                const auto [options, first_only, last_only] =
                    nb::cast<std::tuple<nb::tuple, bool, bool>>(meaning);
                if (text_of(character).size != 1)
                    throw nb::value_error("a tile stands for one character");
                tiles.add(text_of(character)[0], texts_of(options), first_only, last_only,
                          mapped.lexicon.alphabet);
            }
            new (self) Tiles(std::move(tiles));
        });

    nb::class_<Tuning>(module, "Tuning")
        .def(nb::init<>())
        .def_rw("chunk_cells", &Tuning::chunk_cells)
        .def_rw("thread_chunks", &Tuning::thread_chunks)
        .def_rw("prune_work", &Tuning::prune_work)
        .def_rw("budget", &Tuning::budget)
        .def_rw("budget_per_node", &Tuning::budget_per_node)
        .def_rw("full_states", &Tuning::full_states)
        .def_rw("batch_cells", &Tuning::batch_cells)
        .def_rw("small_states", &Tuning::small_states);

    nb::class_<Plan>(module, "Plan")
        .def("__init__",
             [](Plan* self, std::string_view kernel, size_t threads, const Tuning& tuning) {
                 new (self) Plan(plan_of(kernel, threads, tuning));
             });

    nb::class_<Prover>(module, "Prover")
        .def("__init__",
             [](Prover* self, const nb::tuple& words, const std::vector<u32>& points,
                size_t most_terms, double merge_down_to) {
                 if (words.size() != points.size()) throw nb::value_error("each word has points");
                 new (self) Prover(strings_of(words), points, most_terms, merge_down_to);
             })
        .def("search", search_class);

    nb::class_<Scorer>(module, "Scorer")
        .def(
            "__init__",
            [](Scorer* self, const MappedLexicon& mapped, nb::handle points, u32 min_length) {
                new (self) Scorer(mapped.lexicon, Buffer<const u32>(points), min_length);
            },
            nb::keep_alive<1, 2>())
        .def("score_strings", score_strings)
        .def("score_packed", score_packed);
}
