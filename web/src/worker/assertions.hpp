// Goes before the standard headers. They always test their arguments, and each build says what a
// failure does, so the plain build and the checked one can share their compiled form.
#define _LIBCPP_HARDENING_MODE _LIBCPP_HARDENING_MODE_FAST
#define __builtin_verbose_trap(category, message) dicegrid_assertion_failed()

inline void dicegrid_assertion_failed();
