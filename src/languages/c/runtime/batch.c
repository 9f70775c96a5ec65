// Runs a whole batch (judge/batch.hpp) with a child for each input, which spares each the loading
// of its libraries.
#if defined(_WIN32) || defined(__wasi__)
static void serve_batch(int has_mutants) { (void)has_mutants; }
#else
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>

enum { most_from_a_mutant = 1 << 16 };

// A loop in a macro counts no steps, and one call can ask for all the memory.
static void restrain_mutant(void) {
  const struct itimerval patience = {{0, 0}, {0, 500000}};
  const struct rlimit memory = {1L << 30, 1L << 30};
  setitimer(ITIMER_PROF, &patience, NULL);
  setrlimit(RLIMIT_AS, &memory);
  close(2);
}

static void pass_on(int file, long size) {
  char* const text = (char*)malloc((size_t)size + 1);
  if (pread(file, text, (size_t)size, 0) != size || write(1, text, (size_t)size) != size) _exit(1);
  free(text);
}

// In a batch, it returns only in a child.
static void serve_batch(int has_mutants) {
  if (getenv("DICEGRID_BATCH") == NULL) return;
  const size_t size = (size_t)lseek(0, 0, SEEK_END);
  char* const texts = (char*)calloc(size + 1, 1);
  const int streams[] = {open("dicegrid-input", O_RDWR | O_CREAT, 0600),
                         open("dicegrid-output", O_RDWR | O_CREAT, 0600),
                         open("dicegrid-errors", O_RDWR | O_CREAT, 0600)};
  if (pread(0, texts, size, 0) < 0) _exit(1);
  for (const char* text = texts; text < texts + size; text += strlen(text) + 1) {
    const size_t length = strlen(text);
    if (pwrite(streams[0], text, length, 0) < 0) _exit(1);
    for (int at = 0; at < 3; ++at) {
      if (ftruncate(streams[at], at == 0 ? (off_t)length : 0) != 0) _exit(1);
      lseek(streams[at], 0, SEEK_SET);
    }
    const pid_t child = fork();
    if (child == 0) {
      for (int at = 0; at < 3; ++at) dup2(streams[at], at);
      if (has_mutants) restrain_mutant();
      return;
    }
    int status = 0;
    if (child < 0 || waitpid(child, &status, 0) < 0) _exit(1);
    // Only a run in a process of its own can tell how it crashed.
    if (!WIFEXITED(status) && !has_mutants) break;
    // The child may have opened /dev/stdout anew, with an offset of its own.
    long output = (long)lseek(streams[1], 0, SEEK_END);
    const long errors = (long)lseek(streams[2], 0, SEEK_END);
    if (has_mutants && output > most_from_a_mutant) output = most_from_a_mutant;
    dprintf(1, "%d 0 %ld %ld 1\n", WIFEXITED(status) ? WEXITSTATUS(status) : 1, output, errors);
    pass_on(streams[1], output);
    pass_on(streams[2], errors);
  }
  _exit(0);
}
#endif
