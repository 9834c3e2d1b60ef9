// `expand` for AVX2: eight edges at a time, one in each 32-bit lane.
//
// It is what portable.cpp does, cut into four short loops so that the loads of many edges
// are in flight at once. Gather instructions are slow on AMD, so gathers are plain loads.
// kWide is for the boards whose `used` needs both of its halves.
#ifdef __x86_64__

#include <immintrin.h>

#include "../frontier.hpp"

#define AVX2 __attribute__((target("avx2,popcnt")))

namespace gridwords {
namespace {

using Lanes = u32 __attribute__((vector_size(32)));

// Eight edges, part of the way through.
struct Block {
    Lanes cell, parent, node, ways, used_low, used_high;
    Lanes mask, first;  // of the parent's node, and later of the edge's own
    Lanes early, late;  // the codes around the cell, a byte each: directions 0 to 3, and 4 to 7
    u32 alive;          // a bit for each lane that still counts
};

// For each set of lanes, the permutation that packs them at the front.
struct Packings {
    alignas(32) u32 of[256][8] = {};

    constexpr Packings() {
        for (u32 set = 0; set < 256; ++set)
            for (u32 lane = 0, count = 0; lane < 8; ++lane)
                if (set >> lane & 1) of[set][count++] = lane;
    }
};
constexpr Packings kPackings;

AVX2 Lanes load(const void* from) {
    return Lanes(_mm256_loadu_si256(static_cast<const __m256i*>(from)));
}
AVX2 void store(u32* to, Lanes lanes) {
    _mm256_storeu_si256(reinterpret_cast<__m256i*>(to), __m256i(lanes));
}
AVX2 Lanes permute(Lanes from, Lanes order) {
    return Lanes(_mm256_permutevar8x32_epi32(__m256i(from), __m256i(order)));
}
AVX2 Lanes shuffle_bytes(Lanes from, Lanes order) {
    return Lanes(_mm256_shuffle_epi8(__m256i(from), __m256i(order)));
}
AVX2 u32 top_bits(Lanes lanes) { return u32(_mm256_movemask_ps(__m256(lanes))); }
AVX2 Lanes twice(u32 a, u32 b, u32 c, u32 d) { return Lanes{a, b, c, d, a, b, c, d}; }

// 1 << place, and zero for a place past 31.
AVX2 Lanes bit_at(Lanes place) {
    return Lanes(_mm256_sllv_epi32(_mm256_set1_epi32(1), __m256i(place)));
}

AVX2 Lanes sum_bytes(Lanes lanes) {
    const __m256i pairs = _mm256_maddubs_epi16(__m256i(lanes), _mm256_set1_epi8(1));
    return Lanes(_mm256_madd_epi16(pairs, _mm256_set1_epi16(1)));
}

AVX2 Lanes count_bits(Lanes lanes) {
    const Lanes in_nibble = twice(0x02010100, 0x03020201, 0x03020201, 0x04030302);
    return sum_bytes(shuffle_bytes(in_nibble, lanes & 0x0F0F0F0F) +
                     shuffle_bytes(in_nibble, lanes >> 4 & 0x0F0F0F0F));
}

// Each byte becomes its byte of `weights` if its lane's mask has the code that it holds, or zero.
AVX2 Lanes weigh_codes(Lanes mask, Lanes codes, u32 weights) {
    const Lanes own_lane = twice(0, 0x04040404, 0x08080808, 0x0C0C0C0C);
    const Lanes byte = shuffle_bytes(mask, (codes >> 3 & 0x03030303) | own_lane);
    const Lanes bit = shuffle_bytes(twice(0x08040201, 0x80402010, 0x08040201, 0x80402010), codes);
    return ~Lanes(_mm256_cmpeq_epi8(__m256i(byte & bit), _mm256_setzero_si256())) & weights;
}

// Each half holds one cell's early codes, its late codes and the Cell itself.
AVX2 __m256i load_neighbourhoods(const Cell* low, const Cell* high) {
    const __m256i both = _mm256_loadu2_m128i(reinterpret_cast<const __m128i*>(high - 1),
                                             reinterpret_cast<const __m128i*>(low - 1));
    return __m256i(shuffle_bytes(Lanes(both), twice(0x01080400, 0x0A060209, 0x07060504, 0)));
}

// The masks and first children of four nodes, in turns.
AVX2 __m256 load_nodes(const Node* nodes, u32 a, u32 b, u32 c, u32 d) {
    const auto pair = [nodes](u32 low, u32 high) {
        const __m128i one = _mm_loadl_epi64(reinterpret_cast<const __m128i*>(nodes + low));
        return _mm_loadh_pi(__m128(one), reinterpret_cast<const __m64*>(nodes + high));
    };
    return _mm256_set_m128(pair(c, d), pair(a, b));
}

// Gives each edge its state's fields. Edges are in the order of their states, and every state has
// one, so eight edges come from at most eight neighbouring states. One load and a permutation
// then fetch a field for them all.
template <bool kWide>
AVX2 void leave(const Piece& piece, std::span<Block> blocks) {
    const States& states = piece.states;
    const u32 *mask = &states.mask[piece.begin], *first = &states.first[piece.begin];
    const u32 *low = &states.used_low[piece.begin], *high = &states.used_high[piece.begin];
    const u32* cell = &states.cell[piece.begin];
    const Lanes offsets = load(piece.grid->offsets().data());
    const Lanes onward = load(piece.grid->onward(piece.depth == 0).data());
    const Lanes begin = Lanes{} + piece.begin;
    const u16* edges = piece.edges;
    for (Block& block : blocks) {
        const Lanes edge =
            Lanes(_mm256_cvtepu16_epi32(_mm_loadu_si128(reinterpret_cast<const __m128i*>(edges))));
        const u32 base = edges[0] >> 3;
        const Lanes which = (edge >> 3) - base;
        block.parent = (edge >> 3) + begin;
        block.cell = permute(load(cell + base), which) + permute(offsets, edge);
        block.ways = permute(onward, edge);
        block.mask = permute(load(mask + base), which);
        block.first = permute(load(first + base), which);
        block.used_low = permute(load(low + base), which);
        if (kWide) block.used_high = permute(load(high + base), which);
        edges += 8;
    }
}

// Reads each edge's cell, tests that its path has not been there, and finds its node.
// Lists in `rare` the edges that need `follow`, and returns their count.
template <bool kWide>
AVX2 u32 enter(const Piece& piece, std::span<Block> blocks, u16* rare) {
    const Cell* cells = piece.grid->cells();
    const bool doubt = !piece.grid->bits_are_exact(piece.depth);
    u32 rare_count = 0;
    for (Block& block : blocks) {
        // Lanes hold neighbourhoods; a transpose turns them into a vector for each field.
        const u32* at = reinterpret_cast<const u32*>(&block.cell);
        const __m256i a = load_neighbourhoods(cells + at[0], cells + at[4]);
        const __m256i b = load_neighbourhoods(cells + at[1], cells + at[5]);
        const __m256i c = load_neighbourhoods(cells + at[2], cells + at[6]);
        const __m256i d = load_neighbourhoods(cells + at[3], cells + at[7]);
        const __m256i ab = _mm256_unpacklo_epi32(a, b), cd = _mm256_unpacklo_epi32(c, d);
        block.early = Lanes(_mm256_unpacklo_epi64(ab, cd));
        block.late = Lanes(_mm256_unpackhi_epi64(ab, cd));
        const Lanes own =
            Lanes(_mm256_unpacklo_epi64(_mm256_unpackhi_epi32(a, b), _mm256_unpackhi_epi32(c, d)));

        // Lanes hold the cell's bit of `used`, in whichever half it lies.
        const Lanes low = bit_at(own >> 24), high = bit_at((own >> 24) - 32);
        Lanes clash = block.used_low & low;
        block.used_low |= low;
        if (kWide) {
            clash |= block.used_high & high;
            block.used_high |= high;
        }

        // Lanes hold the child for the cell's symbol. A special tile's lane gets the root instead.
        const Lanes special = Lanes(_mm256_srai_epi32(__m256i(own << 17), 31));
        const Lanes elder_siblings = block.mask & (bit_at(own >> 8 & kSymbolBits) - 1);
        block.node = (block.first + count_bits(elder_siblings)) & ~special;

        block.alive = top_bits(Lanes(clash == 0) & ~special);
        const u32 hard = kWide && doubt ? ~block.alive & 0xFF : top_bits(special);
        for (u32 rest = hard; rest; rest &= rest - 1) [[unlikely]] {
            const size_t edge = 8 * size_t(&block - blocks.data()) + u32(std::countr_zero(rest));
            if (edge < piece.edge_count) rare[rare_count++] = piece.edges[edge];
        }
    }
    blocks.back().alive &= 0xFF >> (-piece.edge_count % 8);
    return rare_count;
}

// Reads each edge's node, which is where the cache misses are, and finds the ways on from it.
AVX2 void look_ahead(const Node* nodes, std::span<Block> blocks) {
    for (Block& block : blocks) {
        const u32* at = reinterpret_cast<const u32*>(&block.node);
        const __m256 a = load_nodes(nodes, at[0], at[1], at[4], at[5]);
        const __m256 b = load_nodes(nodes, at[2], at[3], at[6], at[7]);
        block.mask = Lanes(_mm256_shuffle_ps(a, b, 0b10001000));
        block.first = Lanes(_mm256_shuffle_ps(a, b, 0b11011101));

        // Lanes hold the directions in which the node has a child for the neighbour.
        block.ways &= sum_bytes(weigh_codes(block.mask, block.early, 0x08040201) |
                                weigh_codes(block.mask, block.late, 0x80402010));
    }
}

// Packs the lanes that spell a word into the hits, and those that can go on into the states.
template <bool kWide>
AVX2 void keep(Piece& piece, std::span<const Block> blocks) {
    States& states = piece.states;
    Hits& hits = piece.hits;
    const bool paths = piece.paths;
    size_t hit = hits.size, state = states.size;
    for (const Block& block : blocks) {
        const u32 words = top_bits(block.mask) & block.alive;
        Lanes pack = load(kPackings.of[words]);
        store(&hits.node[hit], permute(block.node, pack));
        store(&hits.cell[hit], permute(block.cell, pack));
        if (paths) store(&hits.parent[hit], permute(block.parent, pack));
        hit += size_t(_mm_popcnt_u32(words));

        const u32 going = top_bits(-block.ways) & block.alive;
        pack = load(kPackings.of[going]);
        store(&states.mask[state], permute(block.mask, pack));
        store(&states.first[state], permute(block.first, pack));
        store(&states.cell[state], permute(block.cell, pack));
        store(&states.used_low[state], permute(block.used_low, pack));
        if (kWide) store(&states.used_high[state], permute(block.used_high, pack));
        store(&states.link[state], permute(block.parent << 8 | block.ways, pack));
        state += size_t(_mm_popcnt_u32(going));
    }
    hits.size = hit;
    states.size = state;
}

template <bool kWide>
AVX2 void expand(Piece& piece) {
    if (!piece.edge_count) return;
    // Spare lanes repeat the last edge, so that they read nothing out of bounds.
    std::fill_n(piece.edges + piece.edge_count, 7, piece.edges[piece.edge_count - 1]);
    Block room[Piece::kMostEdges / 8];
    u16 rare[Piece::kMostEdges];
    const std::span blocks(room, (size_t(piece.edge_count) + 7) / 8);
    leave<kWide>(piece, blocks);
    const u32 rare_count = enter<kWide>(piece, blocks, rare);
    look_ahead(piece.nodes, blocks);
    keep<kWide>(piece, blocks);
    for (const u32 edge : std::span(rare, rare_count)) follow(piece, edge);
}

}  // namespace

void expand_avx2(Piece& piece) {
    piece.grid->is_narrow() ? expand<false>(piece) : expand<true>(piece);
}

}  // namespace gridwords

#endif
