#include "languages/java.hpp"

#include <algorithm>
#include <charconv>
#include <vector>

#include "core/unicode.hpp"
#include "source/source_text.hpp"

namespace dicegrid {
namespace {

// A character in a name is spelt as this, its code in decimal, and an underscore.
constexpr std::string_view escape = "_u0";

bool can_be_in_a_name(char32_t code) {
  const bool punctuation = (code >= 0x2000 && code < 0x3040) || (code >= 0xFF00 && code < 0xFF21);
  return code >= 0xC0 && code != 0xD7 && code != 0xF7 && !punctuation;
}

std::string with_ascii_names(std::string_view source) {
  const std::vector<Part> parts = parts_of(source, Comments::slashes);
  std::string text;
  std::size_t at = 0;
  while (const auto character = first_character(source.substr(at))) {
    if (parts[at] == Part::code && can_be_in_a_name(character->code)) {
      text.append(escape).append(std::to_string(std::uint32_t{character->code})) += '_';
    } else {
      text += source.substr(at, character->bytes);
    }
    at += character->bytes;
  }
  return text;
}

/// Names and single marks, without comments and strings.
std::vector<std::string_view> words_of(std::string_view source) {
  const std::vector<Part> parts = parts_of(source, Comments::slashes);
  std::vector<std::string_view> words;
  for (std::size_t at = 0, end = 0; at < source.size(); at = end) {
    end = at + 1;
    if (parts[at] != Part::code || source[at] <= ' ') continue;
    while (is_name_byte(source[at]) && end < source.size() && is_name_byte(source[end])) ++end;
    words.push_back(source.substr(at, end - at));
  }
  return words;
}

/// Follows the braces to find which classes there are.
class Outline {
 public:
  explicit Outline(const std::vector<std::string_view>& words) {
    for (std::size_t at = 0; at + 2 < words.size(); ++at) {
      const std::string_view word = words[at];
      if (word == "package" && scopes_.empty()) read_package(std::span(words).subspan(at + 1));
      if (word == "public") is_public_ = true;
      if (word == "static") is_static_ = true;
      if (declares_type(word) && (at == 0 || words[at - 1] != ".")) declare(words[at + 1]);
      if (word == "void" && words[at + 1] == "main" && words[at + 2] == "(") found_main();
      if (word == "{" || word == "}" || word == ";") end_declaration(word);
    }
  }

  std::string package;
  std::string public_class;
  std::string main_class;

 private:
  static bool declares_type(std::string_view word) {
    return word == "class" || word == "interface" || word == "enum" || word == "record";
  }

  void read_package(std::span<const std::string_view> rest) {
    for (const std::string_view word : rest) {
      if (word == ";") break;
      package += word;
    }
    package += '.';
  }

  void declare(std::string_view name) {
    if (!is_name_byte(name[0])) return;
    declared_ = name;
    if (scopes_.empty() && is_public_ && public_class.empty()) public_class = name;
  }

  /// Of several, the judge would run Main's; failing that, an editor would run the public one.
  void found_main() {
    std::string name;
    for (const std::string_view scope : scopes_) name.append(name.empty() ? "" : "$").append(scope);
    const int claim =
        (is_static_ ? 4 : 0) + (name == "Main" ? 2 : 0) + (name == public_class ? 1 : 0);
    if (claim <= best_claim_) return;
    best_claim_ = claim;
    main_class = name;
  }

  void end_declaration(std::string_view mark) {
    if (mark == "{") scopes_.push_back(declared_);
    if (mark == "}" && !scopes_.empty()) scopes_.pop_back();
    declared_ = {};
    is_public_ = is_static_ = false;
  }

  std::vector<std::string_view> scopes_;
  std::string_view declared_;
  bool is_public_ = false;
  bool is_static_ = false;
  int best_claim_ = -1;
};

}  // namespace

JavaSource prepare_java(std::string_view source) {
  JavaSource java{with_ascii_names(source), {}, {}};
  const Outline outline(words_of(java.text));
  java.file_name = (outline.public_class.empty() ? "Main" : outline.public_class) + ".java";
  java.main_class = outline.package + (outline.main_class.empty() ? "Main" : outline.main_class);
  return java;
}

std::string with_original_names(std::string_view message) {
  std::string text;
  while (!message.empty()) {
    std::uint32_t code = 0;
    const char* const end = message.data() + message.size();
    const char* const stop = message.starts_with(escape)
                                 ? std::from_chars(message.data() + escape.size(), end, code).ptr
                                 : end;
    if (stop != end && *stop == '_' && can_be_in_a_name(code) && code <= 0x10FFFF) {
      append_utf8(text, code);
      message.remove_prefix(static_cast<std::size_t>(stop + 1 - message.data()));
    } else {
      text += message[0];
      message.remove_prefix(1);
    }
  }
  return text;
}

}  // namespace dicegrid
