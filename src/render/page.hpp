// The replay page: the steps as data, inside the page that web/src/replay holds.
// Its data.ts has the types.
#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "render/step_json.hpp"
#include "render/trace.hpp"

namespace dicegrid {

/// The page's markup, and its bundled script and styles, which the build embeds.
std::string_view page_file(std::string_view name);

/// The page, around the JSON that it shows.
std::string page_with(const std::string& data);

/// The JSON of a trace's page. Throws Failure if the window is too large for one.
std::string trace_data(const Trace& trace);

Json text_json(const Text& text);

/// One track of steps for each die.
class ReplayData {
 public:
  /// Starts with the track of the right rules, between two steps.
  ReplayData(const Case& input, std::uint64_t from, std::uint64_t to, const Text& title);

  /// `ending` is said once its steps have run out.
  void start_track(const Text& title, const Text& ending);
  void add_step(const Step& step, const Board& board, const std::vector<Text>& sentences);

  [[nodiscard]] Json json(std::uint64_t open_at) const;

 private:
  const Case& input_;
  Json tracks_ = Json::array();
  /// Each is stored once, and steps refer to it by number.
  Json sentences_ = Json::array();
  std::map<std::string, std::size_t> sentence_numbers_;
  /// As they stand after the track's last step.
  Board board_;
  Die die_;
};

}  // namespace dicegrid
