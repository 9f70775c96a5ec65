// Ctrl-C, made an exception, so that destructors end children and remove files first.
#pragma once

namespace dicegrid {

/// It is no std::exception, so that code which survives errors lets it pass.
class Interrupted {};

/// From now on an interrupt is only recorded, and long work must ask for it.
void defer_interrupts();

void throw_if_interrupted();

/// After clean-up: ends the process as the recorded interrupt would have, if there was one.
void obey_interrupt();

}  // namespace dicegrid
