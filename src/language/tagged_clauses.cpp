#include "language/tagged_clauses.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace tapwright {
namespace {

constexpr std::size_t tags = 1 + (2 * part_roles.size());
constexpr std::size_t beam_width = 5;
constexpr float most_doubt = 3.5F;
constexpr float least_frame_probability = 0.2F;

/// Frames that testers' words do not keep apart, and that mean much the same.
constexpr std::array kindred{" tap open choose do on accept return ",
                             " type set search choose ",
                             " absent gone lacks ",
                             " is has ",
                             " shown has page ",
                             " ticked selected ",
                             " unticked unselected ",
                             " back return ",
                             " page open return stay ",
                             " down bottom find ",
                             " dismiss do ",
                             " isnot lacks "};

bool are_kindred(const std::string& a, const std::string& b) {
  return a == b || std::ranges::any_of(kindred, [&](std::string_view group) {
           return group.contains(" " + a + " ") && group.contains(" " + b + " ");
         });
}

class Decoder {
 public:
  Decoder(std::span<const float> scores, std::span<const std::string> frames) : scores_(scores), frames_(frames) {}

  std::vector<TaggedClause> clauses() const {
    std::vector<TaggedClause> found;
    for (std::size_t begin = 0; begin < length(); ++begin) {
      // The doubt about a bound is borne by the clause before it.
      if (doubt_of_bound(begin) > most_doubt) continue;
      float doubt = 0;
      for (std::size_t end = begin + 1; end <= length() && doubt <= most_doubt; ++end) {
        if (doubt + doubt_of_bound(end) <= most_doubt) add_clauses(begin, end, doubt + doubt_of_bound(end), found);
        if (end < length()) doubt += std::max(0.0F, row(end).front());
      }
    }
    return found;
  }

 private:
  std::size_t width() const { return 1 + tags + frames_.size(); }
  std::size_t length() const { return scores_.size() / width(); }
  std::span<const float> row(std::size_t token) const { return scores_.subspan(token * width(), width()); }
  float doubt_of_bound(std::size_t token) const {
    return token == 0 || token == length() ? 0 : std::max(0.0F, -row(token).front());
  }

  std::vector<float> frame_probabilities(std::size_t begin, std::size_t end) const {
    std::vector<float> odds(frames_.size());
    for (std::size_t token = begin; token < end; ++token) {
      for (std::size_t frame = 0; frame < odds.size(); ++frame)
        odds[frame] += row(token)[1 + tags + frame] / static_cast<float>(end - begin);
    }
    const float most = std::ranges::max(odds);
    float sum = 0;
    for (float& one : odds) sum += (one = std::exp(one - most));
    for (float& one : odds) one /= sum;
    return odds;
  }

  /// The likeliest ways to divide the tokens into parts.
  std::vector<TaggedClause> divisions(std::size_t begin, std::size_t end) const {
    std::vector<TaggedClause> beam{{.begin = begin, .end = end}};
    for (std::size_t token = begin; token < end; ++token) {
      std::vector<TaggedClause> longer;
      for (const TaggedClause& so_far : beam) {
        longer.emplace_back(so_far).doubt -= row(token)[1];
        for (std::size_t role = 0; role < part_roles.size(); ++role) {
          longer.emplace_back(so_far).doubt -= row(token)[2 + (2 * role)];
          longer.back().parts.push_back({part_roles[role], token, token + 1});
          if (so_far.parts.empty() || so_far.parts.back().end != token || so_far.parts.back().role != part_roles[role])
            continue;
          longer.emplace_back(so_far).doubt -= row(token)[3 + (2 * role)];
          ++longer.back().parts.back().end;
        }
      }
      std::ranges::stable_sort(longer, {}, &TaggedClause::doubt);
      longer.resize(std::min(longer.size(), 2 * beam_width));
      beam = std::move(longer);
    }
    beam.resize(std::min(beam.size(), beam_width));
    const float least = beam.front().doubt;
    for (TaggedClause& clause : beam) clause.doubt -= least;
    return beam;
  }

  void add_clauses(std::size_t begin, std::size_t end, float doubt, std::vector<TaggedClause>& found) const {
    const std::vector<float> probabilities = frame_probabilities(begin, end);
    const float most = std::ranges::max(probabilities);
    const std::vector<TaggedClause> divided = divisions(begin, end);
    for (std::size_t frame = 0; frame < frames_.size(); ++frame) {
      if (probabilities[frame] < least_frame_probability) continue;
      float sureness = 0;
      for (std::size_t other = 0; other < frames_.size(); ++other)
        sureness += are_kindred(frames_[frame], frames_[other]) ? probabilities[other] : 0;
      for (TaggedClause clause : divided) {
        clause.frame = frames_[frame];
        clause.sureness = sureness;
        clause.doubt += doubt + std::log(most / probabilities[frame]);
        if (clause.doubt <= most_doubt) found.push_back(std::move(clause));
      }
    }
  }

  std::span<const float> scores_;
  std::span<const std::string> frames_;
};

}  // namespace

std::vector<TaggedClause> likely_clauses(std::span<const float> scores, std::span<const std::string> frames) {
  return Decoder(scores, frames).clauses();
}

}  // namespace tapwright
