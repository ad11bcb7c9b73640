#include "forms/form_model.hpp"

#include <algorithm>
#include <map>

#include "forms/features.hpp"
#include "vision/weights.hpp"

namespace tapwright::forms {
namespace {

using Chances = std::span<const float>;

constexpr std::size_t label_count = enum_names<Business>.size() + enum_names<Piece>.size() +
                                    enum_names<Calculation>.size() + enum_names<Operation>.size() +
                                    enum_names<Value>.size();
constexpr float least_chance = 0.04F;

/// Takes one axis off the front of the row.
template <class Label>
Label likeliest(Chances& row) {
  const Chances own = row.first(enum_names<Label>.size());
  row = row.subspan(own.size());
  return static_cast<Label>(std::ranges::max_element(own) - own.begin());
}

Intention intention_of(const Element& atom, Chances row) {
  Intention intention{.element = atom.id, .submits = row[static_cast<std::size_t>(Business::submit)]};
  intention.business = likeliest<Business>(row);
  intention.piece = likeliest<Piece>(row);
  intention.calculation = likeliest<Calculation>(row);
  intention.operation = likeliest<Operation>(row);
  const auto chance = [&](Value value) { return row[static_cast<std::size_t>(value)]; };
  intention.values.clear();
  // What is typed into wants something.
  for (std::size_t i = atom.role == Role::field && !atom.read_only ? 1 : 0; i < enum_names<Value>.size(); ++i)
    intention.values.push_back(static_cast<Value>(i));
  std::ranges::stable_sort(intention.values, std::greater(), chance);
  while (intention.values.size() > 1 && chance(intention.values.back()) < least_chance) intention.values.pop_back();
  intention.sureness = chance(intention.values.front());
  return intention;
}

/// The group so far that it goes with best on average, if it more likely does than not.
int group_for(int element, Chances together, std::span<const Intention> earlier) {
  std::map<int, std::pair<float, float>> sums;
  for (std::size_t i = 0; i < earlier.size(); ++i) {
    sums[earlier[i].group].first += together[i];
    ++sums[earlier[i].group].second;
  }
  std::pair best(0.5F, element);
  for (const auto& [group, sum] : sums) best = std::max(best, std::pair(sum.first / sum.second, group));
  return best.second;
}

}  // namespace

const Intention* Understanding::of(int element) const {
  const auto found = std::ranges::find(intentions, element, &Intention::element);
  return found != intentions.end() ? &*found : nullptr;
}

Result<FormModel> FormModel::load(const Path& models_folder, TextEncoder& encoder) {
  TW_LET(onnx, load_model(models_folder, "forms.onnx"));
  TW_LET(network, Network::load(onnx, 1));
  return FormModel(std::move(network), encoder);
}

Result<Understanding> FormModel::understand(const Screen& screen) const {
  const std::vector<const Element*> atoms = atoms_of(screen);
  Understanding understanding;
  if (atoms.empty()) return understanding;
  TW_LET(features, features_of(atoms, screen, *encoder_));
  TW_LET(answer, network_.run(std::move(features)));
  const std::size_t width = label_count + atoms.size();
  if (answer.values.size() != width * atoms.size())
    return error(ErrorKind::missing, "forms.onnx was trained for other labels than this program has");
  for (std::size_t i = 0; i < atoms.size(); ++i) {
    const Chances row = Chances(answer.values).subspan(i * width, width);
    Intention intention = intention_of(*atoms[i], row);
    intention.group = group_for(intention.element, row.subspan(label_count), understanding.intentions);
    understanding.intentions.push_back(std::move(intention));
  }
  return understanding;
}

}  // namespace tapwright::forms
