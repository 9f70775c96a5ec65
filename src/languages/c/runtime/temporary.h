// The C library's tmpfile ignores TMPDIR, and a confined program may write only in its own folder.
#include <stdio.h>

static FILE* dicegrid_tmpfile(void) {
  static int count;
  char name[40];
  sprintf(name, "dicegrid-temporary-%d", count++);
  return fopen(name, "w+b");
}
