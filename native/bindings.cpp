// The one file that knows Python. src/gridwords/_native.pyi documents what it exports.
#include <nanobind/nanobind.h>
#include <nanobind/stl/string_view.h>
#include <nanobind/stl/tuple.h>
#include <nanobind/stl/vector.h>

#include <optional>

#include "batch.hpp"
#include "dice.hpp"
#include "sieve.hpp"
#include "tracer.hpp"

namespace nb = nanobind;
using namespace gridwords;

namespace {

Text text_of(nb::handle string) {
    PyObject* object = string.ptr();
    if (!PyUnicode_Check(object)) throw nb::type_error("expected a string");
    if (PyUnicode_GET_LENGTH(object) > INT32_MAX) throw nb::value_error("the string is too long");
    return {PyUnicode_DATA(object), u32(PyUnicode_GET_LENGTH(object)), u32(PyUnicode_KIND(object))};
}

// The views stay valid without the GIL, since neither a tuple nor its strings can change.
std::vector<Text> texts_of(const nb::tuple& strings) {
    std::vector<Text> texts;
    texts.reserve(strings.size());
    for (const nb::handle string : strings) texts.push_back(text_of(string));
    return texts;
}

std::u32string characters_of(Text text) {
    return text.visit(
        [&](auto* characters) { return std::u32string(characters, characters + text.size); });
}

// Holds a Python buffer open, and views it as an array of T. It is writable unless T is const.
template <class T>
class Buffer : public std::span<T> {
public:
    explicit Buffer(nb::handle object) {
        if (PyObject_GetBuffer(object.ptr(), &view_,
                               std::is_const_v<T> ? PyBUF_SIMPLE : PyBUF_WRITABLE))
            throw nb::python_error();
        if (!view_.len) return;
        if (size_t(view_.len) % sizeof(T) || reinterpret_cast<uintptr_t>(view_.buf) % alignof(T)) {
            PyBuffer_Release(&view_);
            throw nb::value_error("a section has the wrong size or place");
        }
        std::span<T>::operator=({static_cast<T*>(view_.buf), size_t(view_.len) / sizeof(T)});
    }
    Buffer(const Buffer&) = delete;
    ~Buffer() { PyBuffer_Release(&view_); }

private:
    Py_buffer view_;
};

template <class Vector>
nb::bytes bytes_of(const Vector& items) {
    return nb::bytes(items.data(), items.size() * sizeof(items[0]));
}

// Runs `work(stop)` without the GIL, and raises what a signal handler raised meanwhile.
template <class Work>
bool interruptibly(double seconds, Work work) {
    std::optional<nb::python_error> raised;
    Stop stop(seconds, [&] {
        const nb::gil_scoped_acquire gil;
        if (PyErr_CheckSignals()) raised.emplace();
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
    std::vector<u32> characters, lengths;
    OwnedTrie trie;
    interruptibly(1e9, [&](Stop& stop) {
        const Alphabet alphabet = Alphabet::of(texts);
        characters = alphabet.characters();
        trie = build_trie(texts, alphabet, stop);
        for (const Text& text : texts) lengths.push_back(text.size);
    });
    return nb::make_tuple(bytes_of(characters), bytes_of(trie.nodes), bytes_of(trie.words),
                          bytes_of(lengths));
}

nb::list sift(const nb::str& cells, PyShape shape, const nb::list& words) {
    if (text_of(cells).size != shape_of(shape).cells())
        throw nb::value_error("the cells do not fit the shape");
    const Sieve sieve(text_of(cells), shape_of(shape));
    nb::list passed;
    for (const nb::handle word : words)
        if (sieve.passes(text_of(word))) passed.append(word);
    return passed;
}

// A spelling from a file is never trusted: it may end up on a terminal.
PyObject* string_of(std::span<const u8> spelling) {
    u8 unusual = 0;
    for (const u8 byte : spelling) unusual |= byte < ' ' || byte > '~';
    if (!unusual) {
        PyObject* ascii = PyUnicode_New(Py_ssize_t(spelling.size()), 127);
        if (!ascii) throw nb::python_error();
        std::copy(spelling.begin(), spelling.end(), PyUnicode_1BYTE_DATA(ascii));
        return ascii;
    }
    nb::str string(reinterpret_cast<const char*>(spelling.data()), spelling.size());
    const Text text = text_of(string);
    for (u32 i = 0; i < text.size; ++i)
        if (text[i] < ' ' || (text[i] > '~' && text[i] < 0xA0))
            throw nb::value_error("a control character");
    return string.release().ptr();
}

nb::object spell(nb::handle numbers_, nb::handle bounds_, nb::handle text_) {
    const Buffer<const u32> numbers(numbers_), bounds(bounds_);
    const Buffer<const u8> text(text_);
    for (const size_t word : numbers) {
        if (word + 1 >= bounds.size() || bounds[word] > bounds[word + 1] ||
            bounds[word + 1] > text.size())
            throw nb::value_error("out of bounds");
        __builtin_prefetch(text.data() + bounds[word]);
    }
    const nb::object words = nb::steal(PyList_New(Py_ssize_t(numbers.size())));
    if (!words) throw nb::python_error();
    for (size_t i = 0; i < numbers.size(); ++i) {
        const u32 begin = bounds[numbers[i]], end = bounds[numbers[i] + 1];
        PyList_SET_ITEM(words.ptr(), Py_ssize_t(i), string_of(text.subspan(begin, end - begin)));
    }
    return words;
}

nb::tuple search_board(const MappedLexicon& mapped, const Tiles& tiles, const nb::str& cells,
                       PyShape shape, u32 min_length, const Plan& plan, double seconds) {
    const Text text = text_of(cells);
    Found found;
    const bool complete = interruptibly(seconds, [&](Stop& stop) {
        const Grid grid = grid_of(tiles, text, shape_of(shape), stop);
        if (!stop.stopped()) found = search(mapped.lexicon, grid, min_length, plan, stop);
    });
    return nb::make_tuple(bytes_of(found.matches), bytes_of(found.cells), complete);
}

struct BoardTracer {
    BoardTracer(const MappedLexicon& mapped, const Tiles& tiles, const nb::str& cells,
                PyShape shape)
        : alphabet(mapped.lexicon.alphabet),
          grid(grid_of(tiles, text_of(cells), shape_of(shape), never)),
          tracer(grid) {}

    void begin(const nb::str& word) {
        tracer.begin(alphabet.letters(text_of(word)), false, {{grid.begin(), grid.end()}});
    }

    nb::object next(double seconds) {
        auto outcome = Tracer::Outcome::paused;
        interruptibly(seconds, [&](Stop& stop) { outcome = tracer.next(~u64(0), stop); });
        if (outcome == Tracer::Outcome::paused) return nb::none();
        return nb::cast(outcome == Tracer::Outcome::found ? tracer.path() : std::vector<u32>());
    }

    Stop never;
    const Alphabet& alphabet;
    Grid grid;
    Tracer tracer;
};

bool score_texts(Scorer& scorer, std::span<const Text> boards, const Tiles& tiles, PyShape shape,
                 nb::handle counts_, nb::handle scores_, const Plan& plan, double seconds) {
    const Buffer<std::int64_t> counts(counts_), scores(scores_);
    if (counts.size() != boards.size() || scores.size() != boards.size())
        throw nb::value_error("each board needs a count and a score");
    return interruptibly(seconds, [&](Stop& stop) {
        scorer.score(boards, tiles, shape_of(shape), {counts, scores}, plan, stop);
    });
}

bool score_strings(Scorer& scorer, const nb::tuple& boards, const Tiles& tiles, PyShape shape,
                   nb::handle counts, nb::handle scores, const Plan& plan, double seconds) {
    std::vector<Text> texts;
    texts.reserve(boards.size());
    for (const nb::handle board : boards)
        texts.push_back(PyUnicode_Check(board.ptr()) ? text_of(board) : Text{});
    return score_texts(scorer, texts, tiles, shape, counts, scores, plan, seconds);
}

bool score_packed(Scorer& scorer, const nb::bytes& packed, u32 length, u32 width,
                  const Tiles& tiles, PyShape shape, nb::handle counts, nb::handle scores,
                  const Plan& plan, double seconds) {
    const size_t step = size_t(length) * width;
    if ((width != 1 && width != 4) || !step || packed.size() % step)
        throw nb::value_error("the boards are not whole");
    std::vector<Text> texts(packed.size() / step);
    for (size_t board = 0; board < texts.size(); ++board)
        texts[board] = {packed.c_str() + board * step, length, width};
    return score_texts(scorer, texts, tiles, shape, counts, scores, plan, seconds);
}

nb::bytes roll_boards(const nb::tuple& dice, const nb::str& layout, u64 seed, u64 first,
                      u32 count) {
    std::vector<std::u32string> faces;
    for (const Text& die : texts_of(dice)) faces.push_back(characters_of(die));
    const std::u32string places = characters_of(text_of(layout));
    std::vector<u32> boards(count * places.size());
    interruptibly(1e9, [&](Stop&) { roll(faces, places, seed, first, boards); });
    return bytes_of(boards);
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
    module.def("spell", spell);
    module.def("search", search_board);
    module.def("roll", roll_boards);

    nb::class_<MappedLexicon>(module, "Lexicon")
        .def(nb::init<nb::handle, nb::handle, nb::handle, nb::handle>());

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
        .def_rw("batch_cells", &Tuning::batch_cells);

    nb::class_<Plan>(module, "Plan")
        .def("__init__",
             [](Plan* self, std::string_view kernel, size_t threads, const Tuning& tuning) {
                 new (self) Plan(plan_of(kernel, threads, tuning));
             });

    nb::class_<BoardTracer>(module, "Tracer")
        .def(nb::init<const MappedLexicon&, const Tiles&, const nb::str&, PyShape>(),
             nb::keep_alive<1, 2>(), nb::keep_alive<1, 3>(), nb::keep_alive<1, 4>())
        .def("begin", &BoardTracer::begin)
        .def("next", &BoardTracer::next);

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
