#include "backtrack/kernel.h"

#include <stdlib.h>

const Kernel *usable_kernels(void) {
#if defined(__x86_64__)
  static const Kernel kernels[] = {{"avx512", search_lanes_avx512},
                                   {"avx2", search_lanes_avx2},
                                   {"sse2", search_lanes_baseline},
                                   {0}};
  if (__builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512bitalg"))
    return kernels;
  return __builtin_cpu_supports("avx2") ? kernels + 1 : kernels + 2;
#elif defined(__aarch64__)
  static const Kernel kernels[] = {{"neon", search_lanes_baseline}, {0}};
  return kernels;
#else
#error "The lane search needs x86-64 or AArch64."
#endif
}

const Kernel *chosen_kernel(void) {
  const char *name = getenv("SATDOKU_KERNEL");
  const Kernel *kernel = usable_kernels();
  if (!name || !*name)
    return kernel;
  for (; kernel->name; kernel++)
    if (!strcmp(name, kernel->name) ||
        (!strcmp(name, "baseline") && kernel->search == search_lanes_baseline))
      return kernel;
  return NULL;
}
