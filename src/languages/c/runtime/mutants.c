// Chooses the mutant of a C or C++ copy, as repair/schemata.hpp describes. It is compiled as either
// language. Where there is fork, it runs a whole batch (judge/batch.hpp), with a child for each
// input.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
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

#if defined(_WIN32) || defined(__wasi__)
static void serve(void) {}
#else
#include <fcntl.h>
#include <sys/resource.h>
#include <sys/time.h>
#include <sys/wait.h>

static void become_a_run(int input, int output) {
  // A loop in a macro counts no steps, and one call can ask for all the memory.
  const struct itimerval patience = {{0, 0}, {0, 500000}};
  const struct rlimit memory = {1L << 30, 1L << 30};
  setitimer(ITIMER_PROF, &patience, NULL);
  setrlimit(RLIMIT_AS, &memory);
  dup2(input, 0);
  dup2(output, 1);
  close(2);
}

// It returns only in a child.
static void serve(void) {
  static char printed[1 << 16];
  const size_t size = (size_t)lseek(0, 0, SEEK_END);
  char* const texts = (char*)calloc(size + 1, 1);
  const int input = open("dicegrid-input", O_RDWR | O_CREAT, 0600);
  const int output = open("dicegrid-output", O_RDWR | O_CREAT, 0600);
  if (pread(0, texts, size, 0) < 0) _exit(1);
  for (const char* text = texts; text < texts + size; text += strlen(text) + 1) {
    const size_t length = strlen(text);
    if (pwrite(input, text, length, 0) < 0 || ftruncate(input, (off_t)length) != 0) _exit(1);
    lseek(input, 0, SEEK_SET);
    lseek(output, 0, SEEK_SET);
    const pid_t child = fork();
    if (child == 0) {
      become_a_run(input, output);
      return;
    }
    int status = 0;
    if (child < 0 || waitpid(child, &status, 0) < 0) _exit(1);
    const size_t written = (size_t)lseek(output, 0, SEEK_CUR);
    const ssize_t kept =
        pread(output, printed, written < sizeof printed ? written : sizeof printed, 0);
    dprintf(1, "%d 0 %d 0\n", WIFEXITED(status) ? WEXITSTATUS(status) : 1, (int)kept);
    if (write(1, printed, (size_t)kept) < 0) _exit(1);
  }
  _exit(0);
}
#endif

// Before any static object of the learner's is made.
__attribute__((constructor(101))) static void begin(void) {
  serve();
  choose_mutant();
}
