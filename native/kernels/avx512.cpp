// `step` for AVX-512 with VBMI2 and BITALG. The boards and their geometry stay in registers, one
// instruction tests all 64 edges of eight states, and there is no gather instruction.
//
// avx512_emulated.cpp builds this same source for any CPU, to test it.
#include <cstring>

#include "../small_boards.hpp"

#if defined(GRIDWORDS_X86) || defined(GRIDWORDS_EMULATED)
#ifdef GRIDWORDS_EMULATED
#define AVX512 inline
#define step_avx512 step_avx512_emulated
#else
#if defined(__GNUC__) && !defined(__clang__)  // GCC 12 warns of its own intrinsics' unused operands
#pragma GCC diagnostic ignored "-Wmaybe-uninitialized"
#endif
#include <immintrin.h>
#define AVX512 \
    FOR_CPUS_WITH("avx512bw,avx512vbmi,avx512vbmi2,avx512bitalg,avx512vpopcntdq,popcnt") inline
#endif

namespace gridwords {
namespace {

using Vector = __m512i;

constexpr u32 kPlaceBits = SmallPiece::kPlaceBits, kPlace = SmallPiece::kPlaces - 1;

constexpr u32 kReadAhead = 32;                       // states
constexpr __mmask64 kLowBytes = 0x1111111111111111;  // of each 32-bit lane

struct Orders {
    alignas(64) u8 counting[64] = {};
    alignas(64) u8 low_bytes[64] = {};  // of each 64-bit lane, for a shuffle within 16 bytes
    alignas(64) u32 evens[16] = {};

    constexpr Orders() {
        for (u8 i = 0; i < 64; ++i) counting[i] = i, low_bytes[i] = i & 8, evens[i / 4] = i / 4 * 2;
    }
};
constexpr Orders kOrders;

AVX512 Vector load(const void* from) { return _mm512_loadu_si512(from); }
AVX512 Vector all(u32 value) { return _mm512_set1_epi32(int(value)); }
AVX512 Vector both(Vector a, Vector b) { return _mm512_and_si512(a, b); }
AVX512 Vector either(Vector a, Vector b) { return _mm512_or_si512(a, b); }
AVX512 Vector load_widened(const u32* from) {
    return _mm512_cvtepu32_epi64(_mm256_loadu_si256(reinterpret_cast<const __m256i*>(from)));
}

// Plain loads: they are the only ones that depend on the data.
AVX512 void read_nodes(const Node* trie, const u32* at, u32 count, u64* __restrict nodes) {
    UNROLLED(8)
    for (u32 i = 0; i < count; ++i) {
        u64 node;
        std::memcpy(&node, trie + (at[i] >> kPlaceBits), sizeof node);
        keep_scalar(node);
        nodes[i] = node;
    }
}

// Lanes hold the masks of sixteen nodes. The states of those that end a word are packed.
AVX512 void keep_hits(SmallPiece& piece, const u64* nodes) {
    const u32 *at = piece.at, count = piece.count;
    const Vector evens = load(kOrders.evens);
    u32* hits = piece.hits;
    for (u32 i = 0; i < count; i += 16) {
        const Vector masks = _mm512_permutex2var_epi32(load(nodes + i), evens, load(nodes + i + 8));
        const __mmask16 words = _mm512_test_epi32_mask(masks, all(Node::kEndsWord));
        _mm512_storeu_si512(hits, _mm512_maskz_compress_epi32(words, load(at + i)));
        hits += std::popcount(u32(words));
    }
    piece.hits = hits;
}

// `edges` has a bit for each of the 64 edges from the states at `first`.
NEVER_INLINE void set_aside(SmallPiece& piece, u32 first, u64 edges) {
    for (; edges; edges &= edges - 1) {
        const u32 edge = u32(std::countr_zero(edges)), state = first + edge / 8;
        const u32 at = piece.at[state], cell = piece.neighbours[at & piece.cell_mask][edge % 8];
        const u32 place = (at & kPlace & ~piece.cell_mask) | cell;
        *piece.specials++ = {piece.nodes[at >> kPlaceBits], piece.free[state], place};
    }
}

template <u32 kCells>
AVX512 void follow_edges(SmallPiece& piece, u64* nodes) {
    const Vector early_codes = load(piece.codes), late_codes = load(piece.codes + 64);
    const Vector near[4] = {load(piece.neighbours[0]), load(piece.neighbours[8]),
                            load(piece.neighbours[16]), load(piece.neighbours[24])};
    const Vector counting = load(kOrders.counting), low_bytes = load(kOrders.low_bytes);
    const u32 *ats = piece.at, *frees = piece.free, count = piece.count;
    u32 *next_at = piece.next_at, *next_free = piece.next_free;
    u64 set_aside_edges[SmallPiece::kMostStates / 8], any_set_aside = 0;

    // Most nodes are read while the vectors work on earlier ones, which hides the wait for memory.
    // Nodes with no children fill the last vectors.
    const Node* trie = piece.nodes;
    size_t read = std::min(count, kReadAhead + count % 8);
    _mm512_storeu_si512(nodes + count, all(0));
    _mm512_storeu_si512(nodes + count + 8, all(0));
    read_nodes(trie, ats, u32(read), nodes);

    for (size_t i = 0; i < count; i += 8) {
        if (read < count) read_nodes(trie, ats + read, 8, nodes + read), read += 8;

        // 64-bit lanes hold eight states, and their bytes the eight edges of each: the cell that
        // it leads to, that cell's place, and the code there.
        const Vector from = load(nodes + i);
        const Vector at = load_widened(ats + i), free = load_widened(frees + i);
        Vector cells = _mm512_permutex2var_epi64(near[0], at, near[1]);
        if (kCells > 16)
            cells = _mm512_mask_blend_epi64(_mm512_test_epi64_mask(at, _mm512_set1_epi64(16)),
                                            cells, _mm512_permutex2var_epi64(near[2], at, near[3]));
        const Vector boards =
            both(_mm512_shuffle_epi8(at, low_bytes), _mm512_set1_epi8(kPlace & ~(kCells - 1)));
        const Vector places = either(cells, boards);
        const Vector codes = _mm512_permutex2var_epi8(early_codes, places, late_codes);

        // An edge is live if its cell is free and the node has a child for its code.
        const __mmask64 is_free = _mm512_bitshuffle_epi64_mask(free, cells);
        const __mmask64 has_child = _mm512_mask_bitshuffle_epi64_mask(is_free, from, codes);
        const __mmask64 live =
            _mm512_mask_cmplt_epu8_mask(has_child, codes, _mm512_set1_epi8(kSpecial));
        any_set_aside |= set_aside_edges[i / 8] = has_child ^ live;
        Vector edges = _mm512_maskz_compress_epi8(live, counting);
        const int total = std::popcount(live);

        // 32-bit lanes hold sixteen live edges, each with its parent's fields. None can fail now.
        for (int done = 0;;) {
            const Vector edge = _mm512_cvtepu8_epi32(_mm512_castsi512_si128(edges));
            const Vector parent = both(_mm512_srli_epi32(edge, 2), all(14));
            const Vector symbol = _mm512_maskz_permutexvar_epi8(kLowBytes, edge, codes);
            const Vector place = _mm512_maskz_permutexvar_epi8(kLowBytes, edge, places);
            const Vector earlier_children = _mm512_andnot_si512(
                _mm512_sllv_epi32(all(~0u), symbol), _mm512_permutexvar_epi32(parent, from));
            const Vector first = _mm512_permutexvar_epi32(either(parent, all(1)), from);
            const Vector node = _mm512_add_epi32(first, _mm512_popcnt_epi32(earlier_children));
            const Vector entered = _mm512_sllv_epi32(all(1), both(place, all(kCells - 1)));
            _mm512_storeu_si512(next_at + done, either(_mm512_slli_epi32(node, kPlaceBits), place));
            _mm512_storeu_si512(next_free + done,
                                _mm512_xor_si512(_mm512_permutexvar_epi32(parent, free), entered));
            if ((done += 16) >= total) break;
            edges = _mm512_alignr_epi32(edges, edges, 4);
        }
        next_at += total;
        next_free += total;
    }
    piece.next_at = next_at;
    piece.next_free = next_free;
    for (u32 i = 0; any_set_aside && i < count; i += 8)
        if (set_aside_edges[i / 8]) set_aside(piece, i, set_aside_edges[i / 8]);
}

AVX512 void step(SmallPiece& piece) {
    alignas(64) u64 nodes[SmallPiece::kMostStates + 16];
    piece.cell_mask < 16 ? follow_edges<16>(piece, nodes) : follow_edges<32>(piece, nodes);
    keep_hits(piece, nodes);
}

}  // namespace

void step_avx512(SmallPiece& piece) { step(piece); }

}  // namespace gridwords

#endif
