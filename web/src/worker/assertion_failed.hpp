// Goes after the compiled headers. A checked build is the one that asks for GCC's assertions.
inline void dicegrid_assertion_failed() {
#ifdef _GLIBCXX_ASSERTIONS
  __builtin_trap();
#endif
}
