// A whole check, with no process, file or clock.
#include "check/check.hpp"

#include <gtest/gtest.h>

#include "fakes.hpp"
#include "problems/stamping/stamping.hpp"
#include "report/report.hpp"

namespace dicegrid {
namespace {

constexpr ProblemId stamps = ProblemId::boj_14499;

Report checked(const FakeProgram& program, const CheckOptions& options = {}) {
  FakeToolchain toolchain(program);
  CheckProgress progress;
  Report report = check({"main.py", "/home/main.py", &python_language(), "print(1)\r\n"}, toolchain,
                        options, progress);
  EXPECT_EQ(toolchain.recipes.at(0).files.at("solution.py"), "print(1)\n");
  return report;
}

Outcome rightly(const Case& input) { return printing(solve(input)); }

Behaviour leaving_cells_full() {
  auto rules = std::make_shared<stamping::StampingRules>();
  rules->exchange.clears_cell = false;
  return following(rules);
}

/// No known mistake does this.
Outcome wrong_after_a_nine(const Case& input) {
  const bool has_nine = std::ranges::count(input.board.cells(), 9) != 0;
  return has_nine && input.moves > 4 ? printing("x") : rightly(input);
}

bool has_note(const Report& report, std::string_view id) {
  return std::ranges::count(report.notes, id, &ReportNote::id) != 0;
}

TEST(Check, TellsTheProblemAndAccepts) {
  const Report report = checked({ProblemId::codetree, rightly});
  EXPECT_EQ(report.verdict, Verdict::accepted);
  EXPECT_EQ(report.problem, ProblemId::codetree);
  EXPECT_EQ(report.tests, 54U);
}

TEST(Check, NamesAMistake) {
  const Report report = checked({stamps, leaving_cells_full()});
  EXPECT_EQ(report.verdict, Verdict::wrong_answer);
  EXPECT_EQ(report.cause.mistakes().at(0).id, "cell-not-cleared");
}

TEST(Check, GivesTheVerdictBeforeItLooksForTheCause) {
  std::string early;
  const Report report =
      checked({stamps, leaving_cells_full()}, {.on_progress = [&](const Report& first) {
                if (!early.empty()) return;
                early = text_verdict(first, {});
                EXPECT_TRUE(first.cause.mistakes().empty());
              }});
  EXPECT_EQ(early, text_verdict(report, {}));
}

TEST(Check, WaitsOutAHangOnlyIfThatDecidesTheVerdict) {
  const Outcome hang{.ending = Outcome::Ending::out_of_time};
  const CheckOptions options{.problem = stamps, .reveal = Reveal::input};
  const FakeProgram hangs(stamps, [&](const Case& /*input*/) { return Outcome(hang); });
  EXPECT_EQ(checked(hangs, options).verdict, Verdict::time_limit);
  EXPECT_EQ(*hangs.waited, Seconds(8));

  const FakeProgram fails_first(
      stamps, [&](const Case& input) { return input.moves > 4 ? hang : printing("x"); });
  EXPECT_EQ(checked(fails_first, options).verdict, Verdict::wrong_answer);
  EXPECT_GT(*fails_first.waited, Seconds(0));
  EXPECT_LE(*fails_first.waited, Seconds(2));
}

TEST(Check, BuildsNothingForWhatItWillNotShow) {
  FakeToolchain toolchain({stamps, leaving_cells_full()});
  CheckProgress progress;
  const Report report = check({"main.py", "/home/main.py", &python_language(), "print(1)"},
                              toolchain, {.reveal = Reveal::input}, progress);
  EXPECT_TRUE(report.has_failed_a_run() && report.cause.mistakes().empty());
  EXPECT_EQ(toolchain.recipes.size(), 1U);
}

TEST(Check, GivesACompileErrorInTheUsersTerms) {
  FakeProgram program(stamps, rightly);
  program.build.exit_status = 1;
  program.build.errors = "File \"solution.py\", line 1";
  const Report report = checked(program);
  EXPECT_EQ(report.verdict, Verdict::compile_error);
  EXPECT_EQ(report.compiler_output, "File \"main.py\", line 1");
}

TEST(Check, SaysWhenTheCompilerWasStopped) {
  FakeProgram program(stamps, rightly);
  program.build.ending = Outcome::Ending::out_of_time;
  const Report report = checked(program);
  EXPECT_EQ(report.verdict, Verdict::compile_error);
  EXPECT_TRUE(has_note(report, "slow-build"));
}

TEST(Check, FindsTheSameCounterexampleOnAnyNumberOfCores) {
  FakeProgram program(stamps, wrong_after_a_nine);
  program.cores = 1;
  const Case alone = checked(program).run.value().input;
  EXPECT_EQ(alone.moves, 5U);
  for (const std::size_t cores : {2U, 7U, 32U}) {
    program.cores = cores;
    EXPECT_EQ(checked(program).run.value().input, alone) << cores;
  }
}

TEST(Check, SaysWhenTheDeadlineCutItShort) {
  const Report report = checked({stamps, leaving_cells_full()}, {.deadline = [] { return true; }});
  EXPECT_EQ(report.verdict, Verdict::wrong_answer);
  EXPECT_TRUE(has_note(report, "cut-short"));
  EXPECT_FALSE(has_note(checked({stamps, leaving_cells_full()}), "cut-short"));
}

TEST(Check, BelievesFreshProcessesOverASharedOne) {
  FakeProgram right(stamps, rightly);
  right.in_shared_process = wrong_after_a_nine;
  EXPECT_EQ(checked(right).verdict, Verdict::accepted);

  FakeProgram wrong(stamps, wrong_after_a_nine);
  wrong.in_shared_process = rightly;
  EXPECT_EQ(checked(wrong).verdict, Verdict::wrong_answer);
}

TEST(Check, LetsNoStandInAccept) {
  FakeProgram program(
      stamps, [](const Case& input) { return input.moves == 1 ? printing("x") : rightly(input); });
  program.in_shared_process = rightly;
  program.isolation = Outcome::Isolation::stand_in;
  EXPECT_EQ(checked(program, {.problem = stamps}).verdict, Verdict::wrong_answer);
}

TEST(Check, KeepsItsVerdictWhenExplainingFails) {
  struct BreakingToolchain final : Toolchain {
    std::unique_ptr<Program> build(const Recipe& /*recipe*/) override {
      if (std::exchange(has_built, true)) throw std::runtime_error("no room");
      return std::make_unique<FakeProgram>(stamps, leaving_cells_full());
    }
    bool has_built = false;
  } toolchain;
  CheckProgress progress;
  const Report report =
      check({"main.py", "/home/main.py", &python_language(), "print(1)"}, toolchain, {}, progress);
  EXPECT_EQ(report.verdict, Verdict::wrong_answer);
  EXPECT_TRUE(has_note(report, "cut-short"));
}

TEST(Check, DoesNotCallAnotherVerdictRight) {
  const Report report = checked({stamps,
                                 [](const Case& input) {
                                   Outcome outcome =
                                       input.moves == 3 ? printing("x") : rightly(input);
                                   outcome.exit_status = input.moves >= 5 ? 1 : 0;
                                   return outcome;
                                 }},
                                {.problem = stamps});
  EXPECT_EQ(report.verdict, Verdict::runtime_error);
  EXPECT_EQ(report.first_wrong_move, std::nullopt);
}

}  // namespace
}  // namespace dicegrid
