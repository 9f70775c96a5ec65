#include "core/format.hpp"

namespace dicegrid {
namespace {

constexpr std::array<Format, all_problems.size()> formats{{
    {.problem = ProblemId::boj_14499,
     .name = "14499",
     .header = "N M x y K",
     .rows_letter = "N",
     .cols_letter = "M",
     .moves_letter = "K",
     .square = false,
     .has_commands = true,
     .origin = 0,
     .min_side = 1,
     .judge_lowest_cell = 0,
     .judge_highest_cell = 9,
     .judge_memory_mb = 512,
     .titles = {"주사위굴리기", "정육면체굴리기", "cuberounding"}},
    {.problem = ProblemId::boj_23288,
     .name = "23288",
     .header = "N M K",
     .rows_letter = "N",
     .cols_letter = "M",
     .moves_letter = "K",
     .square = false,
     .has_commands = false,
     .origin = 1,
     .min_side = 2,
     .judge_lowest_cell = 1,
     .judge_highest_cell = 9,
     .judge_memory_mb = 1024,
     .titles = {"주사위굴리기2"}},
    {.problem = ProblemId::codetree,
     .name = "codetree",
     .header = "n m",
     .rows_letter = "n",
     .cols_letter = "n",
     .moves_letter = "m",
     .square = true,
     .has_commands = false,
     .origin = 1,
     .min_side = 2,
     .judge_lowest_cell = 1,
     .judge_highest_cell = 6,
     .judge_memory_mb = 1024,
     .titles = {"정육면체한번더굴리기", "cuberoundingagain"}},
}};

}  // namespace

const Format& format_of(ProblemId problem) { return formats.at(static_cast<std::size_t>(problem)); }

std::string_view name_of(ProblemId problem) { return format_of(problem).name; }

std::optional<ProblemId> problem_named(std::string_view name) {
  for (const Format& format : formats) {
    if (format.name == name) return format.problem;
  }
  return std::nullopt;
}

}  // namespace dicegrid
