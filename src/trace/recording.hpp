// What a traced copy did in one run. Its log is the lines of standard error that start with the
// byte 1, then a letter and a number:
//   S, E  a statement starts, ends        T, F  a condition came out true, false
//   H     a loop's or function's body starts    L     a loop is left
//   V     a watch has a new value, which follows as JSON; it comes before its statement's E
//   O     an operand of a comparison or a subtraction, by its node, and then its value
//   X     the log is full, and this statement was the last to start
#pragma once

#include <array>
#include <cstdint>
#include <deque>
#include <map>
#include <nlohmann/json_fwd.hpp>
#include <optional>
#include <string>
#include <vector>

#include "source/outline.hpp"

namespace dicegrid {

using Value = std::int64_t;
/// No number, or one too large to follow. It leaves room, so sums and differences never overflow.
inline constexpr Value unset = -(Value{1} << 60U);

/// GCC fills a variable that has no value with the byte FE, and Clang with AA.
bool is_filler(Value value);

/// A value for each location.
using State = std::vector<Value>;

/// Somewhere that holds one number: a variable, an element or a field.
struct Location {
  std::size_t variable;
  /// As the learner would write it, such as "dice.net[1][2]".
  std::string name;
  /// The part that is the same through any reference to the object: ".net[1][2]".
  std::string path;
  /// The name without its last indices, and those: "dice.net", and 1 and 2.
  std::string array;
  std::vector<std::size_t> indices;
  /// It has only held true and false, which are kept as 1 and 0.
  bool is_boolean = true;
};

struct Execution {
  std::size_t statement;
  /// It is the start of a loop's or function's body, or the moment after a loop.
  bool is_head = false;
  bool is_leave = false;
  /// One past the last execution inside it, or `no_index` if it was not seen to end.
  std::size_t end = no_index;
  std::optional<bool> outcome{};
};

struct Change {
  std::size_t location;
  Value value;
  /// How many executions had started when it was seen.
  std::size_t time;
  /// The execution that made it, or `no_index`.
  std::size_t writer;
};

/// Both sides of one comparison or subtraction.
struct Operands {
  /// The index of the operation's node.
  std::size_t operation;
  std::array<Value, 2> values;
  /// How many executions had started.
  std::size_t time;
};

struct Recording {
  /// In the order in which they started.
  std::vector<Execution> executions;
  std::vector<Change> changes;
  std::vector<Operands> operands;
  /// If the log filled up, the statement that was running at the very end.
  std::optional<std::size_t> running_when_full;
};

/// Reads the logs of one program, and numbers its locations alike in all of them.
class RecordingReader {
 public:
  explicit RecordingReader(const Outline& outline);

  Recording read(std::string_view log);

  [[nodiscard]] const std::vector<Location>& locations() const { return locations_; }
  [[nodiscard]] const Outline& outline() const { return outline_; }
  /// A number, or a short string in quotes.
  [[nodiscard]] std::string text_of(Value value) const;

 private:
  /// A watch, or a part of one.
  struct Slot {
    Location location;
    std::size_t number = no_index;
    std::vector<Slot*> items{};
    std::map<std::string, Slot*> fields{};
  };

  void take_operand(const Node& node, Value value, Recording& recording);
  void take_value(Slot& slot, const nlohmann::json& json, Recording& recording);
  void take_number(Slot& slot, const nlohmann::json& json, Recording& recording);
  Value value_of(const std::string& text);
  void credit_changes(Recording& recording, std::size_t first, std::size_t execution) const;

  const Outline& outline_;
  /// The watches come first, by number.
  std::deque<Slot> slots_;
  std::size_t watches_ = 0;
  std::vector<Location> locations_;
  std::vector<std::string> strings_;
  State state_;
  /// By an operation's node: the operand that has come, while the other has not.
  std::map<std::size_t, std::pair<std::size_t, Value>> lone_operands_;
};

}  // namespace dicegrid
