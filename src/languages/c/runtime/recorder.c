// Logs a traced C or C++ program to standard error.
#include "recorder.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>
#ifndef __wasi__
#include <signal.h>
#endif

// dicegrid fills these two in.
enum { MOST_EVENTS = 0, FIRST_TURNS = 0 };
enum { most_steps = 30000000, slots = 4096, longest = 2048 };

static char pending[1 << 16];
static size_t pending_size;
static char value[longest];
static size_t value_size;
static unsigned last_hash[slots];
static int turns[slots];
static long steps;
static int running;
static int is_quiet;
static int log_file = 2;

static void flush(void) {
  if (pending_size != 0 && write(log_file, pending, (unsigned)pending_size) < 0) _exit(1);
  pending_size = 0;
}

static void add_line(char kind, int number, const char* text) {
  if (pending_size + longest + 32 > sizeof pending) flush();
  pending_size += (size_t)sprintf(pending + pending_size, "\1%c%d%s\n", kind, number, text);
#ifdef __wasi__
  flush();  // No handler runs at a trap.
#endif
}

static void finish(void) {
  if (steps > MOST_EVENTS) add_line('X', running, "");
  flush();
}

#ifndef __wasi__
static void on_crash(int number) {
  finish();
  signal(number, SIG_DFL);
  raise(number);
}
#endif

static void start_recording(void) {
  is_quiet = getenv("DICEGRID_QUIET") != NULL;
  if (is_quiet) return;
  atexit(finish);
#ifndef __wasi__
  log_file = dup(2);  // The program may reopen stderr as a file of its own.
  signal(SIGSEGV, on_crash);
  signal(SIGILL, on_crash);
  signal(SIGFPE, on_crash);
  signal(SIGABRT, on_crash);
#ifdef SIGTRAP
  signal(SIGTRAP, on_crash);
#endif
#endif
}

// Past the log's end it only remembers where it is, for a crash on a large input.
static int event(char kind, int statement) {
  if (is_quiet) return 0;
  if (kind == 'S' || kind == 'H') running = statement;
  if (++steps <= MOST_EVENTS) add_line(kind, statement, "");
  if (steps > most_steps) exit(1);
  return steps <= MOST_EVENTS;
}

void dicegrid_start(int statement) { event('S', statement); }

void dicegrid_end(int statement) { event('E', statement); }

int dicegrid_test(int statement, int outcome) {
  event(outcome ? 'T' : 'F', statement);
  return outcome;
}

int dicegrid_head(int statement) {
  int* count = &turns[statement % slots];
  return event('H', statement) && *count < FIRST_TURNS && ++*count;
}

int dicegrid_leave(int statement) {
  const int is_early = turns[statement % slots] < FIRST_TURNS;
  turns[statement % slots] = FIRST_TURNS;
  return event('L', statement) && is_early;
}

int dicegrid_open(void) {
  value_size = 0;
  if (is_quiet) return 0;
  dicegrid_text(" ");
  return steps <= MOST_EVENTS;
}

void dicegrid_text(const char* text) {
  const size_t size = strlen(text);
  if (value_size + size >= longest) return;
  memcpy(value + value_size, text, size + 1);
  value_size += size;
}

void dicegrid_number(long long number) {
  char digits[24];
  char* first = digits + sizeof digits - 1;
  unsigned long long rest = (unsigned long long)number;
  // Old Windows run-times have no %lld.
  if (number < 0) rest = 0 - rest;
  *first = '\0';
  do {
    *--first = (char)('0' + rest % 10);
    rest /= 10;
  } while (rest != 0);
  if (number < 0) *--first = '-';
  dicegrid_text(first);
}

void dicegrid_operand(int node, long long number) {
  if (!dicegrid_open()) return;
  dicegrid_number(number);
  add_line('O', node, value);
}

void dicegrid_mark(int statement) {
  if (!dicegrid_open()) return;
  printf("\1%d\2", statement);
  fflush(stdout);
}

void dicegrid_close(int watch) {
  unsigned hash = 2166136261U + (unsigned)watch;
  for (size_t at = 0; at < value_size; ++at) hash = (hash ^ (unsigned char)value[at]) * 16777619U;
  if (last_hash[watch % slots] != hash) add_line('V', watch, value);
  last_hash[watch % slots] = hash;
}

static void put_integers(const char* at, int size, long row, long table) {
  const long step = table != 0 ? row : size;
  const long whole = table != 0 ? table : row;
  if (whole == 0) {
    if (size == 1) dicegrid_number(*(const signed char*)at);
    if (size == 2) dicegrid_number(*(const short*)at);
    if (size == 4) dicegrid_number(*(const int*)at);
    if (size == 8) dicegrid_number(*(const long long*)at);
    return;
  }
  dicegrid_text("[");
  for (long offset = 0; offset < whole && offset < 7 * step; offset += step) {
    dicegrid_text(offset == 0 ? "" : ",");
    put_integers(at + offset, size, table != 0 ? row : 0, 0);
  }
  dicegrid_text("]");
}

void dicegrid_integers(int watch, const volatile void* at, int size, long row, long table) {
  if (at == NULL || !dicegrid_open()) return;
  put_integers((const char*)at, size, row, table);
  dicegrid_close(watch);
}
