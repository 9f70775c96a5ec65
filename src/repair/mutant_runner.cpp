#include "repair/mutant_runner.hpp"

#include <algorithm>

namespace dicegrid {
namespace {

// Each build drops the variants that the one before found fault with.
constexpr int most_builds = 5;
// Building this much takes about as long as one run.
constexpr std::size_t bytes_built_in_a_run = 50;
// Whatever a program does before its first move, it does in this many steps or a power of 4 more.
constexpr std::uint64_t fewest_steps = 150;
constexpr std::size_t step_levels = 7;
// In C++ an edit may clear a table of any usual size cell by cell, and steps cost little there.
constexpr std::uint64_t steps_to_clear = 12000;

std::string input_for(const Schemata::Choice& choice, std::uint64_t steps, const TinyTest& test) {
  std::string text = std::to_string(steps);
  for (const auto& [site, variant] : choice) {
    text += ' ' + std::to_string(site) + ' ' + std::to_string(variant);
  }
  return text + '\n' + test.text;
}

std::vector<std::size_t> lines_with_errors(std::string_view messages, std::string_view file) {
  std::vector<std::size_t> lines;
  while (!messages.empty()) {
    const std::string_view message = take_line(messages);
    const std::vector<std::size_t> named = lines_named(message, file);
    // GCC puts an error in a macro at its definition, and only a note at its use.
    const bool is_an_error =
        !contains_any(message, {"note:", "warning:"}) || contains(message, "in expansion of");
    if (!named.empty() && is_an_error) lines.push_back(named[0]);
  }
  return lines;
}

}  // namespace

MutantRunner::MutantRunner(Workspace& source, std::span<const Mutant>& mutants,
                           std::vector<Mutant>& left_out, Budget& budget)
    : spare_steps_a_move_(source.language().grammar.dialect.clear_table.empty() ? 0
                                                                                : steps_to_clear) {
  Schemata schemata(source.outline());
  std::set<Schemata::Choice> seen;
  for (; !mutants.empty() && !schemata.is_full(); mutants = mutants.subspan(1)) {
    const bool makes_room = mutants[0].family == more_room;
    const std::optional<Schemata::Choice> choice =
        makes_room ? std::nullopt : schemata.add(mutants[0]);
    if (!choice && (makes_room || mutants[0].may_build_alone)) left_out.push_back(mutants[0]);
    if (choice && seen.insert(*choice).second) entries.push_back({mutants.data(), *choice});
  }
  for (int build = 0; build < most_builds; ++build) {
    budget.runs -= std::min(budget.runs, schemata.size() / bytes_built_in_a_run);
    const Recipe recipe = source.recipe_for_mutants(schemata.text());
    std::unique_ptr<Program> program = source.toolchain().build(recipe);
    if (program->built().succeeded()) {
      program_ = std::move(program);
      break;
    }
    if (!schemata.drop_lines(recipe.files.at(recipe.file_name),
                             lines_with_errors(program->built().errors, recipe.file_name))) {
      break;
    }
  }
  std::erase_if(entries,
                [&](const Entry& entry) { return !program_ || !schemata.has(entry.choice); });
}

std::vector<Outcome> MutantRunner::run_all(const std::vector<std::string>& inputs, Budget& budget) {
  std::vector<Outcome> outcomes;
  while (outcomes.size() < inputs.size() && budget.stopped_runs != 0) {
    const std::vector<std::string> rest(inputs.begin() + std::ssize(outcomes), inputs.end());
    for (Outcome& outcome : program_->run_all(rest, budget.settings)) {
      outcomes.push_back(std::move(outcome));
    }
    if (passed_a_limit(outcomes.back())) --budget.stopped_runs;
  }
  return outcomes;
}

std::vector<int> MutantRunner::calibrate(const TestSet& tests, std::vector<std::uint64_t>& steps,
                                         Budget& budget) {
  // The steps that the counterexample takes tell what the program spends on any case, as on
  // clearing a large array. Its search of a region takes more on a larger one.
  const auto work_of = [&](const TinyTest& test) {
    return (test.input.moves + 1) * (30 * test.input.board.cells().size() + spare_steps_a_move_);
  };
  const TinyTest& sample = tests.cases[1];
  std::vector<std::string> inputs;
  for (std::size_t level = 0; level < step_levels; ++level) {
    inputs.push_back(input_for({}, fewest_steps << (2 * level), sample));
  }
  const std::vector<Outcome> probes = run_all(inputs, budget);
  const auto enough = std::ranges::find_if(
      probes, [](const Outcome& each) { return each.exit_status != out_of_steps; });
  const std::uint64_t base = fewest_steps
                             << (enough == probes.end() ? 2 : 2 * (enough - probes.begin()));

  steps.clear();
  inputs.clear();
  for (const TinyTest& test : tests.cases) {
    steps.push_back(base * (1 + test.input.moves / sample.input.moves) + work_of(test));
    inputs.push_back(input_for({}, steps.back(), test));
  }
  const std::vector<Outcome> outcomes = run_all(inputs, budget);
  std::vector<int> scores(tests.cases.size());
  for (std::size_t at = 0; at < outcomes.size(); ++at) {
    scores[at] = tests.cases[at].score(outcomes[at]);
  }
  return scores;
}

void MutantRunner::run(const std::vector<Entry*>& chosen, const std::vector<std::size_t>& cases,
                       const TestSet& tests, const std::vector<std::uint64_t>& steps,
                       Budget& budget) {
  std::vector<std::string> inputs;
  std::vector<std::pair<Entry*, std::size_t>> runs;
  for (Entry* entry : budget.is_spent() ? std::vector<Entry*>() : chosen) {
    if (entry->scores.empty()) ++budget.tried;
    for (const std::size_t test : cases) {
      if (entry->hangs) entry->scores.emplace(test, 0);
      if (entry->scores.contains(test) || budget.runs == 0) continue;
      budget.runs -= std::min(budget.runs, tests.cases[test].weight());
      inputs.push_back(input_for(entry->choice, steps[test], tests.cases[test]));
      runs.emplace_back(entry, test);
    }
  }
  const std::vector<Outcome> outcomes = run_all(inputs, budget);
  for (std::size_t at = 0; at < outcomes.size(); ++at) {
    const auto [entry, test] = runs[at];
    entry->scores[test] = tests.cases[test].score(outcomes[at]);
    entry->hangs |= outcomes[at].exit_status == out_of_steps;
  }
}

}  // namespace dicegrid
