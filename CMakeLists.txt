cmake_minimum_required(VERSION 3.18...3.30)
project(gridwords LANGUAGES CXX)

option(GRIDWORDS_SANITIZE "Build with AddressSanitizer and UBSan" OFF)
option(GRIDWORDS_WERROR "Treat warnings as errors" OFF)

find_package(Python 3.11 REQUIRED COMPONENTS Interpreter Development.Module)
find_package(nanobind CONFIG REQUIRED)
find_package(Threads REQUIRED)

# nanobind builds its own target for size, so the kernel is a library apart.
add_library(kernel STATIC
  native/alphabet.cpp
  native/batch.cpp
  native/dice.cpp
  native/expand_avx2.cpp
  native/expand_portable.cpp
  native/frontier.cpp
  native/grid.cpp
  native/search.cpp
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

nanobind_add_module(_native NOMINSIZE native/bindings.cpp)
target_link_libraries(_native PRIVATE kernel)
install(TARGETS _native LIBRARY DESTINATION gridwords)
