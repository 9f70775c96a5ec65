// The whole public interface. docs/library.md describes it.
#pragma once

#include <dicegrid/board.hpp>
#include <dicegrid/case.hpp>
#include <dicegrid/die.hpp>
#include <dicegrid/geometry.hpp>
#include <dicegrid/read.hpp>
#include <dicegrid/regions.hpp>
#include <dicegrid/solve.hpp>
#include <dicegrid/step.hpp>
#include <dicegrid/text.hpp>
#include <dicegrid/total.hpp>
#include <dicegrid/version.hpp>
