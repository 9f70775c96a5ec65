#include "browser_toolchain.hpp"

#include <algorithm>
#include <utility>

#include "differences.hpp"
#include "judge/batch.hpp"
#include "render/page.hpp"

namespace dicegrid {
namespace {

// Asking costs little, but a script that awaits makes the check start again after each batch.
constexpr std::size_t batch_width = 8;

Outcome outcome_from(const Json& json) {
  // In the order of Outcome::Ending.
  constexpr std::array<std::string_view, 6> endings{"exited", "crashed",       "out_of_time",
                                                    "asleep", "out_of_memory", "too_much_output"};
  if (json.contains("lacks")) refuse_for_lack_of(json["lacks"].get<std::string>());
  const auto index =
      std::ranges::find(endings, json["ending"].get<std::string>()) - endings.begin();
  return {.ending = static_cast<Outcome::Ending>(index),
          .exit_status = json.value("status", 0),
          .crash = json.value("crash", ""),
          .output = json.value("output", ""),
          .errors = json.value("errors", ""),
          .file_output = answer_among(json.value("written", std::vector<std::string>())),
          .processor_time = Seconds(json.value("seconds", 0.0))};
}

class BrowserProgram final : public Program {
 public:
  BrowserProgram(const Host& host, Recipe recipe) : host_(host), recipe_(std::move(recipe)) {}

  /// There is one thread, so nothing is built until it is needed.
  const Outcome& built() override {
    if (built_) return *built_;
    const Json answer = host_({{"ask", "build"},
                               {"recipe",
                                {{"language", recipe_.language->id},
                                 {"name", recipe_.file_name},
                                 {"files", recipe_.files},
                                 {"flags", recipe_.flags},
                                 {"inputs", recipe_.inputs}}}});
    number_ = answer["program"];
    built_ = outcome_from(answer["outcome"]);
    if (!built_->succeeded()) rule_out_compiler(built_->errors);
    return *built_;
  }

  std::vector<Outcome> run_all(const std::vector<std::string>& inputs,
                               const RunSettings& settings) override {
    // Python's runner takes long to set a run up, so it takes all the mutants as one input.
    const bool is_one_batch = settings.mutants && recipe_.language == &python_language();
    Json question{{"ask", "run"},
                  {"program", number_},
                  {"inputs", inputs},
                  {"seconds", settings.limits.time.count()},
                  {"memoryBytes", settings.limits.memory_bytes},
                  {"outputBytes", settings.limits.output_bytes},
                  {"quiet", settings.quiet},
                  {"mutants", settings.mutants},
                  {"reads", Json::array()},
                  {"writes", Json::array()}};
    for (const LocalFile& file : recipe_.local_files) {
      if (!settings.bare) question[file.written ? "writes" : "reads"].push_back(file.path);
    }
    if (is_one_batch) question.update({{"inputs", {batch_input(inputs)}}, {"seconds", 20}});
    std::vector<Outcome> outcomes;
    for (Json& each : host_(question)) {
      if (settings.mutants) each.erase("lacks");
      outcomes.push_back(outcome_from(each));
    }
    if (!is_one_batch) return outcomes;
    outcomes = batch_outcomes(outcomes.at(0).output, settings.limits);
    if (outcomes.size() < inputs.size()) {
      outcomes.push_back({.ending = Outcome::Ending::out_of_time});
    }
    return outcomes;
  }

  [[nodiscard]] std::size_t width(const RunSettings& /*settings*/) const override {
    return contains(recipe_.files.at(recipe_.file_name), "await") ? batch_width : 1;
  }

  void rule_out_machine(const Run& failed, const Limits& /*limits*/) override {
    rule_out_browser(failed);
  }

 private:
  const Host& host_;
  Recipe recipe_;
  std::optional<Outcome> built_;
  int number_ = 0;
};

}  // namespace

BrowserToolchain::BrowserToolchain(Host host, const CheckProgress& progress)
    : host_([host = std::move(host), &progress](Json question) {
        question["stage"] = text_json(progress.describe());
        return host(question);
      }) {}

std::unique_ptr<Program> BrowserToolchain::build(const Recipe& recipe) {
  return std::make_unique<BrowserProgram>(host_, recipe);
}

}  // namespace dicegrid
