#include "dispatch.hpp"

namespace gridwords {

const std::vector<Kernel>& kernels() {
    static const std::vector<Kernel> usable = [] {
        std::vector<Kernel> found;
#ifdef GRIDWORDS_WITH_EMULATION
        found.push_back({"avx512-emulated", expand_portable, step_avx512_emulated});
#endif
        found.push_back({"portable", expand_portable});
#ifdef __x86_64__
        if (!__builtin_cpu_supports("avx2")) return found;
        found.push_back({"avx2", expand_avx2});
        // Wider vectors gain nothing in `expand`, so this kernel shares that with AVX2.
        if (__builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512vbmi") &&
            __builtin_cpu_supports("avx512vbmi2") && __builtin_cpu_supports("avx512bitalg") &&
            __builtin_cpu_supports("avx512vpopcntdq"))
            found.push_back({"avx512", expand_avx2, step_avx512});
#endif
        return found;
    }();
    return usable;
}

}  // namespace gridwords
