/* Marks a static function whose loops gain from wider vectors. It is then also compiled for AVX2,
 * and the loader picks one of the two. Not under a sanitizer, which would crash because its runtime
 * is not set up yet when the loader picks. */
#pragma once

#if defined(__x86_64__) && !defined(__clang__) && !defined(__SANITIZE_THREAD__) &&                 \
    !defined(__SANITIZE_ADDRESS__)
#define VECTORISED __attribute__((target_clones("avx2", "default")))
#else
#define VECTORISED
#endif
