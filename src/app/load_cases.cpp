#include "app/load_cases.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace tapwright {
namespace {

namespace fs = std::filesystem;

Result<std::vector<Path>> case_files(const Path& path) {
  std::error_code failure;
  if (!fs::is_directory(path, failure)) return std::vector{path};
  std::vector<Path> files;
  for (fs::recursive_directory_iterator entry(path, failure); !failure && entry != fs::end(entry);
       entry.increment(failure)) {
    const std::string name = entry->path().filename().string();
    if (name.starts_with('.') || name == "node_modules") {
      entry.disable_recursion_pending();
    } else if (fold(name).ends_with(".txt")) {
      files.push_back(entry->path());
    }
  }
  if (failure) return error(ErrorKind::input, "cannot read the folder {}: {}", path.string(), failure.message());
  if (files.empty()) return error(ErrorKind::input, "{} holds no case: cases are .txt files", path.string());
  std::ranges::sort(files);
  return files;
}

}  // namespace

Result<std::vector<PreparedCase>> load_cases(const std::vector<std::string>& paths, const Phrasebook& book,
                                             const Settings& settings, const Variables& variables) {
  std::vector<std::string> declared;
  for (const std::string& name : settings.secrets) {
    const auto value = variables(name);
    if (!value) {
      return error(ErrorKind::input,
                   "a secret is declared by a name that is neither a --param nor an environment variable");
    }
    declared.push_back(*value);
  }
  std::vector<PreparedCase> cases;
  for (const std::string& path : paths) {
    TW_LET(files, case_files(path));
    for (const Path& file : files) {
      TW_LET(source, load_case(file, book));
      TW_LET(prepared, prepare(std::move(source), book, variables));
      for (const std::string& value : declared) prepared.secrets.add(value);
      cases.push_back(std::move(prepared));
    }
  }
  return cases;
}

}  // namespace tapwright
