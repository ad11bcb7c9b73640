#include <iostream>

#include "app/commands.hpp"
#include "app/viewer.hpp"
#include "base/json.hpp"
#include "engine/query.hpp"
#include "report/markup.hpp"
#include "vision/marks.hpp"

namespace tapwright {

Result<ExitStatus> locate_command(const Picture& picture, const std::vector<std::string>& queries,
                                  const Settings& settings) {
  TW_LET(book, Phrasebook::load(settings.phrasebooks));
  TW_LET(screen, Viewer(settings).view(picture.image, picture.tree));
  const Vocabulary vocabulary;
  std::vector<NumberedBox> marks;
  for (int number = 1; const std::string& query : queries) {
    const auto [found, understood, reason] = answer_query(query, {screen, book, vocabulary});
    const Box box = found ? intersection(found->box, screen.bounds()) : Box();
    if (found) marks.push_back({number, box});
    ++number;
    if (settings.json) {
      std::cout << to_text({{"query", query},
                            {"box", found ? Json(box) : Json()},
                            {"understood", understood},
                            {"reason", reason}})
                << '\n';
    } else {
      std::cout << printable(std::format("{} {}  {}\n", found ? "✓" : "?", query, reason));
    }
  }
  if (!picture.marks.empty())
    TW_TRY(write_file(picture.marks, draw_marks(screen.frame(), marks).encode(ImageFormat::png)));
  return ExitStatus::passed;
}

}  // namespace tapwright
