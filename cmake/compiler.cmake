# How all of the project's code is compiled.

set(CMAKE_C_STANDARD 11)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_C_VISIBILITY_PRESET hidden)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

# The same bits everywhere: no fused multiply-add and no fast-math, whatever the host project asks.
add_compile_options(-fno-fast-math -ffp-contract=off -fno-math-errno)
if(CMAKE_C_COMPILER_ID STREQUAL GNU AND CMAKE_C_COMPILER_VERSION VERSION_LESS 13)
  # Where the processor has them, its vectorizer uses fused multiply-adds in spite of that.
  add_compile_options(-fno-tree-vectorize)
endif()
if(EMSCRIPTEN AND top_level)
  add_compile_options(-msimd128) # a host project chooses for itself
endif()
add_compile_options(-Wall -Wextra -Wconversion)
if(MINGW)
  add_compile_options(-Wno-float-conversion) # its own isnan and isfinite trip this
endif()
if(BIDAMA_WERROR)
  add_compile_options(-Werror)
endif()

if(BIDAMA_SANITIZE)
  add_compile_options(-fsanitize=${BIDAMA_SANITIZE} -fno-sanitize-recover=all -g)
  add_link_options(-fsanitize=${BIDAMA_SANITIZE})
endif()
if(BIDAMA_FUZZ)
  add_compile_options(-fsanitize=fuzzer-no-link)
endif()
