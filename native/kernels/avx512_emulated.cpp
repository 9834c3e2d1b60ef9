// avx512.cpp for any CPU, to test it: on SIMDe, with plain code for the intrinsics that it lacks.
#define SIMDE_ENABLE_NATIVE_ALIASES
#include <simde/x86/avx512.h>

#include <array>
#include <bit>

#include "../text.hpp"

using __mmask16 = simde__mmask16;
using __mmask64 = simde__mmask64;

namespace gridwords::emulated {

template <class Lane, class Vector>
auto lanes(Vector vector) {
    return std::bit_cast<std::array<Lane, sizeof(Vector) / sizeof(Lane)>>(vector);
}

template <class Narrow, class Wide, class Vector>
__m512i widen(Vector vector) {
    std::array<Wide, 64 / sizeof(Wide)> wide;
    for (size_t i = 0; i < wide.size(); ++i) wide[i] = lanes<Narrow>(vector)[i];
    return std::bit_cast<__m512i>(wide);
}

inline __m512i compress_bytes(u64 keep, __m512i vector) {
    const auto bytes = lanes<u8>(vector);
    std::array<u8, 64> packed{};
    for (size_t i = 0; keep; keep &= keep - 1) packed[i++] = bytes[size_t(std::countr_zero(keep))];
    return std::bit_cast<__m512i>(packed);
}

inline __m512i align_right(__m512i high, __m512i low, size_t count) {
    std::array<u32, 16> shifted;
    for (size_t i = 0; i < 16; ++i)
        shifted[i] = lanes<u32>(i + count < 16 ? low : high)[(i + count) % 16];
    return std::bit_cast<__m512i>(shifted);
}

}  // namespace gridwords::emulated

#undef _mm512_cvtepu8_epi32
#undef _mm512_cvtepu32_epi64
#undef _mm512_maskz_compress_epi8
#undef _mm512_alignr_epi32
#undef _mm512_mask_cmplt_epu8_mask
#define _mm512_cvtepu8_epi32 emulated::widen<u8, u32>
#define _mm512_cvtepu32_epi64 emulated::widen<u32, u64>
#define _mm512_maskz_compress_epi8 emulated::compress_bytes
#define _mm512_alignr_epi32 emulated::align_right
#define _mm512_mask_cmplt_epu8_mask(mask, a, b) ((mask) & _mm512_cmplt_epu8_mask(a, b))

#define GRIDWORDS_EMULATED
#include "avx512.cpp"
