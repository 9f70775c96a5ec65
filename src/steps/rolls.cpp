// Where moves score: a real die is rolled along the program's own path, and held against the bottom
// that the program compares. If they differ, its own faces tell whether the fault is in the start,
// a roll, a bounce or the face that it compares.
#include "core/unicode.hpp"
#include "problems/problem.hpp"
#include "steps/evidence.hpp"

namespace dicegrid {
namespace {

/// How many of the faces have a name that says so, such as "front" for the south face.
std::size_t named_as_labelled(const Faces& faces, const std::vector<Location>& locations) {
  static const std::array<std::vector<std::string_view>, 6> usual_names{
      {{"top", "up", "u", "t"},
       {"bottom", "down", "bot"},
       {"north", "back", "n"},
       {"south", "front", "s", "f"},
       {"east", "right", "e", "r"},
       {"west", "left", "w", "l"}}};
  return static_cast<std::size_t>(std::ranges::count_if(all_faces, [&](Face face) {
    const FaceHolder& holder = faces.holders.at(index_of(face));
    std::string name = lower_case(locations[holder.location].name);
    std::erase_if(name, [](char letter) { return letter == '\'' || letter == ']'; });
    name.erase(0, name.find_last_of(".[_") + 1);
    return !holder.is_opposite && std::ranges::count(usual_names.at(index_of(face)), name) != 0;
  }));
}

class RollCheck {
 public:
  explicit RollCheck(Evidence& evidence)
      : evidence_(evidence), start_(problem_for(evidence.format().problem).rules.start_faces) {}

  void run() {
    for (const Path& path : evidence_.paths) follow(path);
    std::optional<Faces>& faces = evidence_.variables.faces = label_faces(evidence_, rolls_);
    if (misses_.empty()) {
      const auto is_right = [&](const Roll& roll) { return roll.is_right(*faces); };
      if (faces && !std::ranges::all_of(rolls_, is_right)) faces.reset();
      evidence_.cover(RuleStep::roll, pairs_.size() >= 10);
      evidence_.cover(RuleStep::start, pairs_.size() >= 10);
      if (pairs_.empty()) evidence_.covered.erase(RuleStep::edge);
    } else if (faces && shows_a_face(*faces)) {
      judge_own_faces(*faces);
    } else {
      faces.reset();
      judge_misses();
    }
  }

 private:
  struct Miss {
    const Path* path;
    const Move* move;
    Die right;
    bool follows_an_edge;
  };

  [[nodiscard]] bool may_bounce(const Path& path, const Move& move) const {
    // A faulty bounce may be taken for a turn.
    const bool is_unsure = !move.set_out || evidence_.is_wrong(RuleStep::edge);
    return move.meets_an_edge || move.idle_turns != 0 ||
           move.way() != move.set_out.value_or(*move.way()) ||
           (is_unsure && !path.board().contains(neighbour(move.from, opposite(*move.way()))));
  }

  void follow(const Path& path) {
    Die die = start_;
    std::optional<Direction> last;
    bool follows_an_edge = false;
    bool is_followed = true;
    for (const Move& move : path.moves) {
      is_followed &= move.way() && path.board().contains(move.to);
      if (!move.way() || !path.board().contains(move.to)) continue;
      const Direction way = evidence_.meant(*move.way());
      // A wrong first heading bounces at once, unseen.
      if (!move.is_cut && move.before != nullptr) {
        (move.number == 1 ? firsts_ : (may_bounce(path, move) ? bounces_ : rolls_))
            .push_back({&path, &move, way});
      }
      follows_an_edge |= may_bounce(path, move);
      die = die.rolled(way);
      if (is_followed && move.bottom && *move.bottom != die[Face::bottom]) {
        misses_.push_back({&path, &move, die, follows_an_edge});
        is_followed = false;
      }
      if (is_followed && move.bottom && last) pairs_.emplace(*last, way);
      last = way;
    }
  }

  /// The face that the program compares, if it is always the same one.
  [[nodiscard]] std::optional<Face> compared_face(const Faces& faces) const {
    for (const Face face :
         {Face::bottom, Face::top, Face::north, Face::south, Face::east, Face::west}) {
      if (std::ranges::all_of(rolls_, [&](const Roll& roll) {
            return !roll.move->bottom || *roll.move->bottom == faces.in(*roll.move->after)[face];
          })) {
        return face;
      }
    }
    return std::nullopt;
  }

  /// Otherwise the numbers may only be indices into the faces, or be laid out in some other way.
  [[nodiscard]] bool shows_a_face(const Faces& faces) const {
    return compared_face(faces) == Face::bottom ||
           faces.in(evidence_.paths[0].first_state()) == start_;
  }

  void judge_own_faces(Faces& faces) {
    const State& first = evidence_.paths[0].first_state();
    const bool sees_start = evidence_.tracking.timing != Tracking::Timing::peeled;
    // A die that is turned inside out rolls alike, so only its start can tell which it is.
    const Faces inverted = faces.mirrored(Face::top).mirrored(Face::north).mirrored(Face::east);
    if (inverted.in(first) == start_) faces = inverted;
    const bool has_a_twin = prefer_exchanged_rolls(faces);
    excuse_rolls_after_wrong_turns(faces);
    const std::set<Direction> right_ways = judge_rolls(evidence_, faces, rolls_);
    evidence_.cover(RuleStep::roll, right_ways.size() == 4 && !has_a_twin);
    evidence_.cover(RuleStep::start, sees_start && !has_a_twin);
    // A face that is worked out anew before it is used may start as anything.
    if (sees_start && faces.in(first) != start_ &&
        !std::ranges::all_of(misses_, &Miss::follows_an_edge)) {
      blame_start(faces);
    }
    if (compared_face(faces) != Face::bottom) blame_compared_face(faces);
    for (const Roll& roll : bounces_) {
      if (right_ways.contains(roll.way) && !roll.is_right(faces)) blame_bounce(roll, faces);
    }
    judge_bounces_by_habit();
    const bool bounces_wrongly = evidence_.is_wrong(RuleStep::edge);
    for (const Roll& roll : firsts_) {
      if (!right_ways.contains(roll.way) || roll.is_right(faces)) continue;
      evidence_.covered.erase(RuleStep::start);
      if (!bounces_wrongly) {
        blame_die(RuleStep::start, roll, faces,
                  say({"Its first roll differs from its later ones. ",
                       "첫 번째 굴리기만 그 뒤의 굴리기와 다릅니다. "}));
      }
    }
  }

  /// A roll that is mostly right is not blamed for what a wrong turn may have done.
  void excuse_rolls_after_wrong_turns(const Faces& faces) {
    if (!evidence_.is_wrong(RuleStep::turn)) return;
    std::map<Direction, int> balance;
    for (const Roll& roll : rolls_) balance[roll.way] += roll.is_right(faces) ? 1 : -1;
    std::erase_if(rolls_,
                  [&](const Roll& roll) { return balance[roll.way] > 0 && !roll.is_right(faces); });
    std::erase_if(bounces_, [&](const Roll& roll) {
      return roll.move->idle_turns != 0 ||
             (evidence_.follows_a_wrong_turn(&roll.path->run(), roll.move->number) &&
              faces.in(*roll.move->before) == faces.in(*roll.move->after));
    });
  }

  /// Exchanged rolls act as a mirrored start does. They are the commoner mistake, unless the faces'
  /// names say otherwise. Returns whether this is such a pair of twins.
  bool prefer_exchanged_rolls(Faces& faces) const {
    const State& first = evidence_.paths[0].first_state();
    for (const Faces& other : {faces.mirrored(Face::north), faces.mirrored(Face::east),
                               faces.mirrored(Face::north).mirrored(Face::east)}) {
      if (other.in(first) != start_ || faces.in(first) == start_) continue;
      if (named_as_labelled(other, evidence_.locations()) >=
          named_as_labelled(faces, evidence_.locations())) {
        faces = other;
      }
      return true;
    }
    return false;
  }

  void blame_start(const Faces& faces) {
    for (const Path& path : evidence_.paths) {
      const Die seen = faces.in(path.first_state());
      const Face face = first_difference(seen, start_);
      const FaceHolder& holder = faces.holders.at(index_of(face));
      Fault& fault = evidence_.blame(
          RuleStep::start, Aspect::die, path, 0,
          say({"Its rolls use {0} as the {1} face, and that starts as {2}. It should be {3}.",
               "굴리는 코드에서 {1}으로 쓰이는 {0}의 처음 값이 {2}입니다. 올바른 값은 {3}입니다."},
              (holder.is_opposite ? "7 - " : "") + evidence_.locations()[holder.location].name,
              words_for(face), holder.in(path.first_state()), start_[face]));
      fault.mistake = "wrong-start-faces";
      fault.die = start_;
    }
  }

  void blame_compared_face(const Faces& faces) {
    const std::optional<Face> face = compared_face(faces);
    for (const std::vector<Roll>* rolls : {&firsts_, &rolls_}) {
      for (const Roll& roll : *rolls) {
        const Value bottom = faces.in(*roll.move->after)[Face::bottom];
        if (roll.move->bottom.value_or(bottom) == bottom) continue;
        Text text = say({"In {0} it compares the cell with {1}, though its own bottom face is {2}.",
                         "{0}에서 바닥면의 값은 {2}인데, 칸의 수를 {1}와(과) 비교합니다."},
                        move_text(roll.move->number), *roll.move->bottom, bottom);
        if (face) {
          text =
              text + say({" It always compares the {0} face.", " 비교하는 것은 언제나 {0}입니다."},
                         words_for(*face));
        }
        evidence_.blame(RuleStep::turn, Aspect::heading, *roll.path, roll.move->number, text)
            .mistake = face ? "wrong-face-compared" : "";
      }
    }
  }

  Fault& blame_die(RuleStep step, const Roll& roll, const Faces& faces, const Text& what) {
    Fault& fault = evidence_.blame(
        step, Aspect::die, *roll.path, roll.move->number,
        what + say({"In {0} the die goes {1}, so its faces should roll once that way.",
                    "{0}에서 주사위는 {1}으로 가므로, 면도 그 방향으로 한 번 굴려야 합니다."},
                   move_text(roll.move->number), words_for(roll.way)));
    fault.die = roll.right(faces);
    return fault;
  }

  void blame_bounce(const Roll& roll, const Faces& faces) {
    const Die before = faces.in(*roll.move->before);
    const Die after = faces.in(*roll.move->after);
    std::pair<Text, std::string_view> what{
        say({"At a bounce, the faces roll wrongly. ", "튕길 때 주사위의 면을 잘못 굴립니다. "}),
        ""};
    if (after == before.rolled(opposite(roll.way))) {
      what = {say({"At a bounce, the faces roll in the old heading. ",
                   "튕길 때 주사위의 면을 튕기기 전의 방향으로 굴립니다. "}),
              "roll-before-bounce"};
    } else if (after == before) {
      what = {say({"At a bounce, the faces end as they were. ",
                   "튕길 때 주사위의 면이 그대로 남습니다. "}),
              "bounce-roll-count"};
    } else if (after == before.rolled(roll.way).rolled(roll.way)) {
      what = {
          say({"At a bounce, the faces roll twice. ", "튕길 때 주사위의 면을 두 번 굴립니다. "}),
          "bounce-roll-count"};
    }
    blame_die(RuleStep::edge, roll, faces, what.first).mistake = what.second;
  }

  /// Even a wrong roll does the same to the same faces each time, and so must a bounce.
  void judge_bounces_by_habit() {
    const auto kept_in = [&](const State& state) {
      std::vector<Value> values;
      for (const std::size_t location : evidence_.variables.stored_faces) {
        values.push_back(state[location]);
      }
      return values;
    };
    std::map<std::pair<std::vector<Value>, Direction>, std::set<std::optional<Value>>> habits;
    for (const Roll& roll : rolls_) {
      habits[{kept_in(*roll.move->before), roll.way}].insert(roll.move->bottom);
    }
    const auto varies = [](const auto& each) { return each.second.size() > 1; };
    if (evidence_.is_wrong(RuleStep::edge) || !evidence_.is_wrong(RuleStep::roll)) return;
    std::size_t judged = 0;
    const bool is_all_seen =
        evidence_.variables.stored_faces.size() >= 3 ||
        std::ranges::count(evidence_.faults, "bottom-face-alone", &Fault::mistake) != 0;
    for (const Roll& roll :
         is_all_seen&& std::ranges::none_of(habits, varies) ? bounces_ : std::vector<Roll>()) {
      const auto habit = habits.find({kept_in(*roll.move->before), roll.way});
      if (habit == habits.end() || !roll.move->bottom || !*habit->second.begin()) continue;
      ++judged;
      if (habit->second.contains(roll.move->bottom)) continue;
      evidence_.blame(
          RuleStep::edge, Aspect::die, *roll.path, roll.move->number,
          say({"It bounces {1} in {0}, and has {2} on the bottom. Elsewhere, rolling the same faces that way gives it {3}.",
               "{0}에서 {1}으로 튕긴 뒤 바닥면이 {2}입니다. 튕기지 않을 때 같은 주사위를 그 방향으로 굴리면 {3}이(가) 나옵니다."},
              move_text(roll.move->number), words_for(roll.way), *roll.move->bottom,
              **habit->second.begin()));
    }
    if (judged < 3 && !evidence_.variables.faces) evidence_.covered.erase(RuleStep::edge);
  }

  /// With no faces to go by: until the first bounce, a wrong bottom is the roll's.
  void judge_misses() {
    const bool is_at_edges =
        std::ranges::all_of(misses_, &Miss::follows_an_edge) && pairs_.size() >= 10;
    for (const Miss& miss : misses_) {
      if (!is_at_edges) {
        if (!miss.follows_an_edge) blame_shown_face(evidence_, *miss.path, *miss.move, miss.right);
        continue;
      }
      evidence_
          .blame(
              RuleStep::edge, Aspect::die, *miss.path, miss.move->number,
              say({"Its bottom face goes wrong only after a bounce: it is {1} in {0}, and should be {2}.",
                   "튕긴 뒤에만 바닥면이 틀립니다. {0}에서 바닥면이 {1}인데, 올바른 값은 {2}입니다."},
                  move_text(miss.move->number), *miss.move->bottom, miss.right[Face::bottom]))
          .die = miss.right;
    }
    for (const RuleStep step : {RuleStep::start, RuleStep::roll}) {
      evidence_.cover(step, is_at_edges);
    }
    judge_bounces_by_habit();
    if (!is_at_edges && !evidence_.is_wrong(RuleStep::roll)) {
      evidence_.covered.erase(RuleStep::edge);
    }
  }

  Evidence& evidence_;
  Die start_;
  /// The moves that roll, by kind.
  std::vector<Roll> firsts_;
  std::vector<Roll> rolls_;
  std::vector<Roll> bounces_;
  /// In each run, the first move whose bottom is not the real die's.
  std::vector<Miss> misses_;
  /// The ways of two rolls in a row that ended with the right bottom.
  std::set<std::pair<Direction, Direction>> pairs_;
};

}  // namespace

void check_rolls(Evidence& evidence) { RollCheck(evidence).run(); }

}  // namespace dicegrid
