// What a traced C or C++ program calls. It comes before the learner's code, so it includes no
// standard header and uses no short name: <map> alone would break "int map[24][24]".
#pragma once

#ifdef __cplusplus
#define DICEGRID_GLOBAL ::
extern "C" {
#else
#define DICEGRID_GLOBAL
#define DICEGRID_OBJECT(watch, value)
#define DICEGRID_OPERAND(node, value)                  \
  ({                                                   \
    __auto_type dicegrid_value = value;                \
    dicegrid_operand(node, (long long)dicegrid_value); \
    dicegrid_value;                                    \
  })
#endif

void dicegrid_start(int statement);
void dicegrid_end(int statement);
int dicegrid_test(int statement, int outcome);
int dicegrid_head(int statement);
int dicegrid_leave(int statement);
void dicegrid_operand(int node, long long value);
void dicegrid_mark(int statement);

// One integer, a row of them, or a table of rows. Sizes are in bytes, and 0 where there is none.
void dicegrid_integers(int watch, const volatile void* at, int size, long row, long table);

// A value in pieces. The first says whether anything is being logged.
int dicegrid_open(void);
void dicegrid_text(const char* text);
void dicegrid_number(long long number);
void dicegrid_close(int watch);

#ifdef __cplusplus
}

#define DICEGRID_OBJECT(watch, value)                         \
  if (dicegrid_open()) {                                      \
    dicegrid_recorder::put(value, dicegrid_recorder::Best()); \
    dicegrid_close(watch);                                    \
  }

#define DICEGRID_OPERAND(node, value) dicegrid_recorder::operand(node, value, 0)

namespace dicegrid_recorder {

// A number is taken by value, as a bit-field or a static constant must be. Overloads that take an
// int are preferred.
template <class Value>
auto operand(int node, Value value, int) -> decltype(void(value % 2), Value(value)) {
  dicegrid_operand(node, static_cast<long long>(value));
  return value;
}

template <class Value>
Value&& operand(int, Value&& value, long) {
  return static_cast<Value&&>(value);
}

// Overloads that take a better rank are preferred.
struct Worst {};
struct Best : Worst {};

template <class Value>
void put(const Value&, Worst) {
  dicegrid_text("null");
}

template <class Value>
auto put(const Value& value, Best) -> decltype(void(static_cast<long long>(value))) {
  dicegrid_number(static_cast<long long>(value));
}

template <class Iterator>
void put_first_seven(Iterator at, Iterator end) {
  dicegrid_text("[");
  for (int count = 0; count < 7 && at != end; ++count, ++at) {
    dicegrid_text(count == 0 ? "" : ",");
    put(*at, Best());
  }
  dicegrid_text("]");
}

template <class Value, decltype(sizeof 0) Size>
void put(const Value (&values)[Size], Best) {
  put_first_seven(values + 0, values + Size);
}

template <class Value>
auto put(const Value& values, Best) -> decltype(void(*values.begin())) {
  put_first_seven(values.begin(), values.end());
}

template <class Value>
auto put(const Value& pair, Best) -> decltype(void(pair.first), void(pair.second)) {
  dicegrid_text("{\"first\":");
  put(pair.first, Best());
  dicegrid_text(",\"second\":");
  put(pair.second, Best());
  dicegrid_text("}");
}

}  // namespace dicegrid_recorder
#endif
