// What is linked into a C or C++ copy that is traced or has mutants. It is the same in all of them,
// so that it is compiled once. It is compiled as either language.
#include "batch.c"
#include "mutants.c"
#include "recorder.c"

// Before any static object of the learner's is made.
__attribute__((constructor(101))) static void begin(void) {
  const int has_mutants = getenv("DICEGRID_MUTANTS") != NULL;
  serve_batch(has_mutants);
  if (has_mutants) {
    choose_mutant();
  } else {
    start_recording();
  }
}
