// Chooses the mutant of a C or C++ copy, as repair/schemata.hpp describes.
#include "mutants.h"

#include <stdlib.h>
#include <unistd.h>

unsigned short dicegrid_variants[1 << 16];
long dicegrid_steps;

void dicegrid_out_of_steps(void) { _exit(97); }

// It takes a byte at a time, and so leaves the rest of the input to the program.
static void choose_mutant(void) {
  static char line[4096];
  char* rest = line;
  while (rest + 1 < line + sizeof line && read(0, rest, 1) == 1 && *rest != '\n') ++rest;
  dicegrid_steps = strtol(line, &rest, 10);
  while (*rest == ' ') {
    const long site = strtol(rest, &rest, 10);
    dicegrid_variants[site] = (unsigned short)strtol(rest, &rest, 10);
  }
}
