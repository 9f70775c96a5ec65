// Ctrl-C, made an exception, so that destructors end children and remove files first.
#pragma once

#include <exception>

namespace dicegrid {

class Interrupted : public std::exception {};

/// From now on an interrupt is only recorded, and long work must ask for it.
void defer_interrupts();

void throw_if_interrupted();

/// After clean-up: ends the process as the recorded interrupt would have, if there was one.
void obey_interrupt();

}  // namespace dicegrid
