#include "input/cell_store.hpp"

#include <algorithm>

#ifdef __linux__
#include <sys/mman.h>
#endif

namespace dicegrid {
namespace {

// New cells are zeroed this many at a time, so that they are still cached when they are filled.
constexpr std::size_t stretch = std::size_t{32} << 10U;
constexpr std::size_t growth = 32;

/// With small pages, page faults take longer than reading the board does.
void prefer_huge_pages([[maybe_unused]] std::vector<std::uint8_t>& cells) {
#ifdef MADV_HUGEPAGE
  constexpr std::size_t huge_page = std::size_t{2} << 20U;
  const std::size_t lead = huge_page - reinterpret_cast<std::uintptr_t>(cells.data()) % huge_page;
  if (cells.capacity() >= lead + huge_page) {
    madvise(cells.data() + lead, cells.capacity() - lead, MADV_HUGEPAGE);
  }
#endif
}

}  // namespace

void CellStore::grow() {
  // Sizes are counted down from the promised one, so the last copy is a small part of the whole.
  std::size_t capacity = promised_;
  while (capacity / growth > std::max(filled_, stretch / growth)) capacity /= growth;
  std::vector<std::uint8_t> larger;
  larger.reserve(capacity);
  prefer_huge_pages(larger);
  larger.insert(larger.end(), cells_.begin(), cells_.end());
  cells_ = std::move(larger);
}

std::span<std::uint8_t> CellStore::room(std::size_t wanted) {
  if (filled_ == cells_.size()) {
    if (filled_ == cells_.capacity()) grow();
    cells_.resize(std::min({filled_ + stretch, cells_.capacity(), promised_}));
  }
  return std::span(cells_).subspan(filled_, std::min(wanted, cells_.size() - filled_));
}

}  // namespace dicegrid
