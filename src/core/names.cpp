#include "core/names.hpp"

#include "core/say.hpp"

namespace dicegrid {

Text words_for(Direction direction) {
  static const std::array words{say({"east", "동쪽"}), say({"west", "서쪽"}),
                                say({"north", "북쪽"}), say({"south", "남쪽"})};
  return words.at(index_of(direction));
}

Text words_for(Face face) {
  static const std::array words{say({"top", "윗면"}),      say({"bottom", "바닥면"}),
                                say({"north", "북쪽 면"}), say({"south", "남쪽 면"}),
                                say({"east", "동쪽 면"}),  say({"west", "서쪽 면"})};
  return words.at(index_of(face));
}

}  // namespace dicegrid
