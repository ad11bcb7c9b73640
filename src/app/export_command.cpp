#include <iostream>

#include "app/commands.hpp"
#include "app/exports.hpp"
#include "base/json.hpp"
#include "base/text.hpp"
#include "report/markup.hpp"

namespace tapwright {

Result<ExitStatus> export_command(const std::vector<std::string>& paths, const std::string& target,
                                  const Settings& settings) {
  TW_LET(book, Phrasebook::load(settings.phrasebooks));
  std::vector<Recording> sources;
  for (const std::string& path : paths) {
    TW_LET(own, recordings_at(path, book));
    sources.append_range(own);
  }
  TW_TRY(make_folder(settings.out_folder()));
  std::map<std::string, int> taken;
  for (Recording& source : sources) {
    const int times = ++taken[fold(as_file_name(source.name))];
    if (times > 1) source.name += std::format("_{}", times);
    TW_LET(exported, source.exported_to(target, settings.device, book));
    const Path file = settings.out_folder() / exported.file_name;
    TW_TRY(write_file(file, exported.text));
    for (const std::string& gap : exported.gaps)
      std::cerr << printable(std::format("tapwright: {} will fail where it cannot express this: {}\n",
                                         exported.file_name, collapse_spaces(gap)));
    std::cout << (settings.json
                      ? to_text({{"title", source.script.title}, {"file", file.string()}, {"gaps", exported.gaps}})
                      : file.string())
              << '\n';
  }
  return ExitStatus::passed;
}

}  // namespace tapwright
