// Which of the statements that print give the answer, and what else is printed.
#pragma once

#include "steps/evidence.hpp"

namespace dicegrid {

/// Sets `answering`: of the statements that print, those whose numbers are most like an answer.
void find_answer(Evidence& evidence);

/// The numbers that those statements printed, whatever stands between them.
Numbers answer_of(const Evidence& evidence, const TracedRun& run);

/// Blames what is printed beside the answer, and an answer that never arrives.
void check_printing(Evidence& evidence);

}  // namespace dicegrid
