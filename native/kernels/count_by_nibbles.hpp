// `count_bits` for x86, which has no instruction for it before AVX-512. Included by a kernel.
VECTOR Lanes count_bits(Lanes a) {
    const Lanes in_nibble = row(0x02010100, 0x03020201, 0x03020201, 0x04030302);
    return sum_bytes(shuffle_bytes(in_nibble, a & all(0x0F0F0F0F)) +
                     shuffle_bytes(in_nibble, shr<4>(a) & all(0x0F0F0F0F)));
}
