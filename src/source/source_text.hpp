// A learner's source file, as the copy that is compiled needs it.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "source/finding.hpp"
#include "source/syntax.hpp"

namespace dicegrid {

struct SourceText {
  /// Its text is UTF-8 with no mark, LF and plain spaces. Every line keeps its number.
  SyntaxTree tree;
  /// What was changed that a judge would not forgive.
  std::vector<ReportNote> notes;
};

/// Takes UTF-8, or UTF-16 with a mark. Other bytes, such as CP949's, become letters of a script
/// that no learner uses, one for each, so that names and strings which differed still do.
std::string source_text_of(std::string_view bytes);

/// That text, without what pasting adds.
SourceText clean_source(std::string_view bytes, Grammar grammar);

/// The text for people, with a replacement character for each of those letters.
std::string readable(std::string_view text);

/// What a blog or a word processor added that keeps the text from compiling, if anything.
std::optional<ReportNote> pasted_damage(const SyntaxTree& tree);

}  // namespace dicegrid
