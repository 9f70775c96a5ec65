// What a C or C++ copy with mutants uses. Like recorder.h, it includes no standard header.
#pragma once

#ifdef __cplusplus
extern "C" {
#endif

extern unsigned short dicegrid_variants[];
extern long dicegrid_steps;
void dicegrid_out_of_steps(void);

#ifdef __cplusplus
}
#endif

#define DICEGRID_STEP \
  if (--dicegrid_steps < 0) dicegrid_out_of_steps()

// C gives a global its value when it is built, so a variant is copied over it at the start.
#define DICEGRID_CONSTANT(site, variant, name, ...)                                                \
  __attribute__((constructor(102))) static void dicegrid_set_##site##_##variant(void) {            \
    __typeof__(name) dicegrid_value = __VA_ARGS__;                                                 \
    if (dicegrid_variants[site] == variant) __builtin_memcpy(&name, &dicegrid_value, sizeof name); \
  }
