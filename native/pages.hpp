// Memory for large tables that are read at random.
#pragma once

#include <cstddef>
#include <new>
#include <vector>

#ifdef __linux__
#include <sys/mman.h>
#endif

namespace gridwords {

// Asks for huge pages where the system has them: a trie spans more small pages than the TLB holds.
template <class T>
struct HugePages {
    using value_type = T;
    static constexpr std::size_t kPage = 2 << 20;

    HugePages() = default;
    template <class Other>
    HugePages(const HugePages<Other>&) {}
    bool operator==(const HugePages&) const = default;

    static bool worth_it(std::size_t count) { return count * sizeof(T) >= kPage / 2; }

    T* allocate(std::size_t count) {
        if (!worth_it(count)) return static_cast<T*>(::operator new(count * sizeof(T)));
        const std::size_t bytes = (count * sizeof(T) + kPage - 1) / kPage * kPage;
        void* memory = ::operator new(bytes, std::align_val_t(kPage));
#ifdef __linux__
        madvise(memory, bytes, MADV_HUGEPAGE);
#endif
        return static_cast<T*>(memory);
    }

    void deallocate(T* memory, std::size_t count) {
        if (worth_it(count)) ::operator delete(memory, std::align_val_t(kPage));
        else ::operator delete(memory);
    }
};

template <class T>
using Table = std::vector<T, HugePages<T>>;

}  // namespace gridwords
