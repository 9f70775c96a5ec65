// The capture names of a language's tags.scm. `@loop` gives a node a tag, and `@loop.body` names a
// part of the node that the same pattern captures as `@loop`. A name that starts with "_" is no
// tag.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace dicegrid {

enum class Tag : std::uint8_t {
  function,    // name, parameters, body
  block,       // statements in braces, or under one indent
  list,        // any node whose children may be a run of statements
  loop,        // condition, body
  branch,      // condition, consequence, alternative
  otherwise,   // the keyword `else`
  choice,      // a switch: body
  label,       // one case of a switch: value
  test,        // a condition that stands in no branch, as under `switch (true)`
  statement,   // one that holds no other
  jump,        // a statement that leaves: return, break, continue or throw
  declares,    // a statement whose names would be lost if it were put in a block
  inert,       // a declaration that never runs, such as a field or a macro
  fixed,       // nothing may be added inside it, as in a constexpr function
  endless,     // a loop that no statement may follow
  ownerless,   // a method that has no object
  name,        // an identifier
  member,      // object, name
  subscript,   // object, index
  call,        // object, name, arguments
  assignment,  // left, operator, right
  operation,   // left, operator, right
  sign,        // an operator or keyword that may be a slip for another
  wrapper,     // parentheses or a dereference, round a variable that stays the same one
  pattern,     // several targets of one assignment
  written,     // what an assignment or a loop sets
  updated,     // what is both read and set
  filled,      // what is set if its statement reads input
  lent,        // what a call may change
  number,      // an integer, with any minus sign
  items,       // the entries of a table or a tuple
  value,       // an expression that can be chosen at run time
  constant,    // the value of a C global, which cannot: name
  print,       // writes to standard output: object
  stream,      // the name of standard output
  input,       // reads one value
  line_input,  // reads a line or more
  hazard,      // runs commands or removes files
  redirect,    // a call or statement that only points a standard stream at a file
  comment,
  string,
};

inline constexpr std::array<std::string_view, 41> tag_names{
    "function",  "block",      "list",      "loop",     "branch",    "otherwise", "choice",
    "label",     "test",       "statement", "jump",     "declares",  "inert",     "fixed",
    "endless",   "ownerless",  "name",      "member",   "subscript", "call",      "assignment",
    "operation", "sign",       "wrapper",   "pattern",  "written",   "updated",   "filled",
    "lent",      "number",     "items",     "value",    "constant",  "print",     "stream",
    "input",     "line_input", "hazard",    "redirect", "comment",   "string"};

enum class Part : std::uint8_t {
  name,
  parameters,
  body,
  condition,
  consequence,
  alternative,
  value,
  object,
  index,
  arguments,
  left,
  operator_,
  right,
};

inline constexpr std::array<std::string_view, 13> part_names{
    "name",   "parameters", "body",      "condition", "consequence", "alternative", "value",
    "object", "index",      "arguments", "left",      "operator",    "right"};

}  // namespace dicegrid
