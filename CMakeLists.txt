cmake_minimum_required(VERSION 3.18...3.30)
project(gridwords LANGUAGES CXX)

option(GRIDWORDS_SANITIZE "Build with AddressSanitizer and UBSan" OFF)
option(GRIDWORDS_EMULATE "Add the AVX-512 kernel under emulation, for tests. Needs SIMDe" OFF)
option(GRIDWORDS_WERROR "Treat warnings as errors" OFF)

find_package(Python 3.11 REQUIRED COMPONENTS Interpreter Development.Module)
find_package(nanobind CONFIG REQUIRED)
find_package(Threads REQUIRED)

# nanobind builds its own target for size, so the kernel is a library apart.
add_library(kernel STATIC
  native/alphabet.cpp
  native/batch.cpp
  native/dice.cpp
  native/every_path.cpp
  native/frontier.cpp
  native/grid.cpp
  native/kernels/avx2.cpp
  native/kernels/avx512.cpp
  native/kernels/dispatch.cpp
  native/kernels/portable.cpp
  native/packing.cpp
  native/scoring.cpp
  native/search.cpp
  native/small_boards.cpp
  native/tiles.cpp
  native/tracer.cpp
  native/trie.cpp)
set_target_properties(kernel PROPERTIES POSITION_INDEPENDENT_CODE ON CXX_VISIBILITY_PRESET hidden)
target_compile_features(kernel PUBLIC cxx_std_20)
target_compile_options(kernel PRIVATE -O3 -Wall -Wextra $<$<BOOL:${GRIDWORDS_WERROR}>:-Werror>)
target_link_libraries(kernel PUBLIC Threads::Threads)

if(GRIDWORDS_SANITIZE)
  set(sanitize -fsanitize=address,undefined -fno-sanitize-recover=all)
  target_compile_options(kernel PUBLIC ${sanitize} -O1 -g1 -D_GLIBCXX_ASSERTIONS)
  target_link_options(kernel PUBLIC ${sanitize})
endif()

if(GRIDWORDS_EMULATE)
  target_sources(kernel PRIVATE native/kernels/avx512_emulated.cpp)
  target_compile_definitions(kernel PRIVATE GRIDWORDS_WITH_EMULATION)
  set_source_files_properties(native/kernels/avx512_emulated.cpp PROPERTIES COMPILE_OPTIONS -Wno-psabi)
endif()

nanobind_add_module(_native NOMINSIZE native/python/bindings.cpp)
target_link_libraries(_native PRIVATE kernel)
install(TARGETS _native LIBRARY DESTINATION gridwords)
