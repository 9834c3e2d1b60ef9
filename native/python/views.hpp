// Python's strings and buffers, seen from C++ without a copy.
#pragma once

#include <nanobind/nanobind.h>

#include <span>
#include <string>
#include <vector>

#include "../text.hpp"

namespace gridwords {

namespace nb = nanobind;

inline Text text_of(nb::handle string) {
    PyObject* object = string.ptr();
    if (!PyUnicode_Check(object)) throw nb::type_error("expected a string");
    if (PyUnicode_GET_LENGTH(object) > INT32_MAX) throw nb::value_error("the string is too long");
    return {PyUnicode_DATA(object), u32(PyUnicode_GET_LENGTH(object)), u32(PyUnicode_KIND(object))};
}

// The views stay valid without the GIL, since neither a tuple nor its strings can change.
inline std::vector<Text> texts_of(const nb::tuple& strings) {
    std::vector<Text> texts;
    texts.reserve(strings.size());
    for (const nb::handle string : strings) texts.push_back(text_of(string));
    return texts;
}

inline std::u32string characters_of(Text text) {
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

}  // namespace gridwords
