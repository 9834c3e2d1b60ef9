// Borrowed text, in the three widths that Python stores it in.
#pragma once

#include <cstddef>
#include <cstdint>

#include "compiler.hpp"

namespace gridwords {

using u8 = std::uint8_t;
using u16 = std::uint16_t;
using u32 = std::uint32_t;
using u64 = std::uint64_t;
using std::size_t;

struct Text {
    const void* data = nullptr;
    u32 size = 0;
    u32 width = 1;  // bytes a character: 1, 2 or 4

    // Calls `use` with a pointer of the right type, so that its loops do not test the width.
    template <class Use>
    auto visit(Use use) const {
        if (width == 1) return use(static_cast<const u8*>(data));
        if (width == 2) return use(static_cast<const u16*>(data));
        return use(static_cast<const u32*>(data));
    }

    u32 operator[](size_t i) const {
        return visit([i](auto* characters) -> u32 { return characters[i]; });
    }
};

constexpr u32 kCharacters = 0x110000;  // all of Unicode

}  // namespace gridwords
