#include "trace/recording.hpp"

#include <algorithm>
#include <charconv>
#include <nlohmann/json.hpp>

namespace dicegrid {
namespace {

// Strings, such as a heading's "R", are numbered from here, far above any real value.
constexpr Value first_string = Value{1} << 56U;

/// A program's number, kept nearer to 0 than `unset` is.
Value bounded(Value number) {
  if (is_filler(number)) return static_cast<std::int32_t>(number);
  return number > unset && number < -unset ? number : unset;
}

/// The open execution of this statement, which is then closed along with those inside it.
std::size_t close(std::vector<std::size_t>& open, Recording& recording, std::size_t statement) {
  const auto found = std::find_if(open.rbegin(), open.rend(), [&](std::size_t execution) {
    return recording.executions[execution].statement == statement;
  });
  if (found == open.rend()) return no_index;
  const std::size_t closed = *found;
  for (auto each = found.base() - 1; each != open.end(); ++each) {
    recording.executions[*each].end = recording.executions.size();
  }
  open.erase(found.base() - 1, open.end());
  return closed;
}

}  // namespace

bool is_filler(Value value) {
  return value == static_cast<std::int32_t>(0xFEFEFEFEU) ||
         value == static_cast<std::int32_t>(0xAAAAAAAAU) ||
         value == static_cast<Value>(0xFEFEFEFEFEFEFEFEU) ||
         value == static_cast<Value>(0xAAAAAAAAAAAAAAAAU);
}

RecordingReader::RecordingReader(const Outline& outline) : outline_(outline) {
  for (std::size_t at = 0; at < outline.variables.size(); ++at) {
    const Variable& variable = outline.variables[at];
    const std::string name(variable.name.text());
    const std::string own = variable.kind == Variable::Kind::instance_field ? '.' + name : "";
    for (const Accessor& accessor : variable.accessors) {
      const std::string whole = name + accessor.member;
      slots_.push_back({{at, whole, own + accessor.member, whole, {}}});
    }
  }
  watches_ = slots_.size();
}

Recording RecordingReader::read(std::string_view log) {
  Recording recording;
  std::vector<Execution>& executions = recording.executions;
  std::vector<std::size_t> open;
  std::size_t uncredited = 0;
  state_.assign(locations_.size(), unset);
  lone_operands_.clear();
  while (contains(log, "\1")) {
    log.remove_prefix(log.find('\1') + 1);
    const std::string_view line = take_line(log);
    if (line.size() < 2) continue;
    std::size_t number = no_index;
    const char* const end = line.data() + line.size();
    const char* const rest = std::from_chars(line.data() + 1, end, number).ptr;
    const char kind = line[0];
    if (kind == 'V' && number < watches_) {
      take_value(slots_[number], nlohmann::json::parse(rest, end, nullptr, false), recording);
    }
    if (Value value = 0; kind == 'O' && number < outline_.tree.size() && rest != end) {
      std::from_chars(rest + 1, end, value);
      take_operand(outline_.tree.node(number), bounded(value), recording);
    }
    if (kind == 'V' || kind == 'O' || number >= outline_.statements.size()) continue;

    const bool ends = kind == 'E' || kind == 'T' || kind == 'F';
    const std::size_t current = ends ? close(open, recording, number) : executions.size() - 1;
    credit_changes(recording, uncredited, current);
    uncredited = recording.changes.size();
    if (kind == 'X') {
      recording.running_when_full = number;
      break;
    }
    if (ends && kind != 'E' && current != no_index) executions[current].outcome = kind == 'T';
    if (ends) continue;
    open.push_back(executions.size());
    executions.push_back({number, kind == 'H', kind == 'L'});
  }
  return recording;
}

std::string RecordingReader::text_of(Value value) const {
  const auto string = static_cast<std::uint64_t>(value - first_string);
  if (value < first_string || string >= strings_.size()) return std::to_string(value);
  return '"' + strings_[static_cast<std::size_t>(string)] + '"';
}

/// C and C++ may work out the right operand first.
void RecordingReader::take_operand(const Node& node, Value value, Recording& recording) {
  const std::size_t operation = node.parent().index();
  const auto lone = lone_operands_.extract(operation);
  if (!lone || lone.mapped().first == node.index()) {
    lone_operands_[operation] = {node.index(), value};
    return;
  }
  std::array values{lone.mapped().second, value};
  if (node.index() < lone.mapped().first) std::swap(values[0], values[1]);
  recording.operands.push_back({operation, values, recording.executions.size()});
}

void RecordingReader::take_value(Slot& slot, const nlohmann::json& json, Recording& recording) {
  const Location& whole = slot.location;
  for (std::size_t at = 0; json.is_array() && at < json.size(); ++at) {
    if (at == slot.items.size()) {
      const std::string index = '[' + std::to_string(at) + ']';
      Location item{whole.variable, whole.name + index, whole.path + index, whole.array,
                    whole.indices};
      item.indices.push_back(at);
      slot.items.push_back(&slots_.emplace_back(Slot{item}));
    }
    take_value(*slot.items[at], json[at], recording);
  }
  for (auto each = json.begin(); json.is_object() && each != json.end(); ++each) {
    Slot*& field = slot.fields[each.key()];
    if (field == nullptr) {
      const std::string step = (each.key().starts_with('[') ? "" : ".") + each.key();
      field = &slots_.emplace_back(
          Slot{{whole.variable, whole.name + step, whole.path + step, whole.name + step, {}}});
    }
    take_value(*field, each.value(), recording);
  }
  // What a shorter list or a missing value has left behind is no longer there.
  for (std::size_t at = json.is_array() ? json.size() : 0; at < slot.items.size(); ++at) {
    take_value(*slot.items[at], {}, recording);
  }
  take_number(slot, json, recording);
}

void RecordingReader::take_number(Slot& slot, const nlohmann::json& json, Recording& recording) {
  const bool has_value = json.is_number_integer() || json.is_string() || json.is_boolean();
  if (!has_value && slot.number == no_index) return;
  if (slot.number == no_index) {
    slot.number = locations_.size();
    locations_.push_back(slot.location);
    state_.push_back(unset);
  }
  Value value = json.is_number_integer() ? bounded(json.get<Value>()) : unset;
  if (json.is_string()) value = value_of(json.get<std::string>());
  if (json.is_boolean()) value = json.get<bool>() ? 1 : 0;
  if (has_value && !json.is_boolean()) locations_[slot.number].is_boolean = false;
  if (std::exchange(state_[slot.number], value) == value) return;
  recording.changes.push_back({slot.number, value, recording.executions.size(), no_index});
}

Value RecordingReader::value_of(const std::string& text) {
  // Some programs never convert what they read.
  Value number = 0;
  const char* const end = text.data() + text.size();
  if (std::from_chars(text.data(), end, number).ptr == end) return bounded(number);
  if (std::ranges::count(strings_, text) == 0) strings_.push_back(text);
  return first_string + (std::ranges::find(strings_, text) - strings_.begin());
}

void RecordingReader::credit_changes(Recording& recording, std::size_t first,
                                     std::size_t execution) const {
  if (execution == no_index) return;
  const Statement& statement = outline_.statements[recording.executions[execution].statement];
  for (std::size_t at = first; at < recording.changes.size(); ++at) {
    Change& change = recording.changes[at];
    const Location& location = locations_[change.location];
    if (!includes(statement.may_change, location.variable)) continue;
    change.writer = execution;
    // A call's change was really made inside it, through a parameter or "this".
    for (std::size_t inner = first; inner-- > 0 && recording.changes[inner].time > execution + 1;) {
      const Change& earlier = recording.changes[inner];
      const std::string& path = locations_[earlier.location].path;
      if (earlier.value != change.value || earlier.writer == no_index || path.empty() ||
          !location.path.ends_with(path) || recording.executions[earlier.writer].is_head) {
        continue;
      }
      change.writer = earlier.writer;
      break;
    }
  }
}

}  // namespace dicegrid
