#include "app/completion.hpp"

#include <algorithm>

namespace tapwright {

std::vector<std::string> completions(const CommandOutline& program, std::span<const std::string> words) {
  if (words.empty()) return {};
  const CommandOutline* command = &program;
  const CommandOutline::Option* awaited = nullptr;
  for (const std::string& word : words.first(words.size() - 1)) {
    // Bash makes a word of the sign in --name=value.
    if (awaited != nullptr && word != "=") {
      awaited = nullptr;
    } else if (const auto inner = std::ranges::find(command->commands, word, &CommandOutline::name);
               inner != command->commands.end()) {
      command = &*inner;
    } else if (const auto option = std::ranges::find(command->options, word, &CommandOutline::Option::name);
               !word.empty() && option != command->options.end() && option->takes_value) {
      awaited = &*option;
    }
  }
  std::vector<std::string> all;
  if (awaited != nullptr) {
    all = awaited->choices;
  } else {
    for (const CommandOutline& inner : command->commands) all.push_back(inner.name);
    for (const CommandOutline::Option& option : command->options) {
      if (option.name.empty()) all.append_range(option.choices);
      if (!option.name.empty() && words.back().starts_with('-')) all.push_back(option.name);
    }
  }
  std::erase_if(all, [&](const std::string& word) { return !word.starts_with(words.back()); });
  return all;
}

std::string completion_script(const std::string& shell) {
  if (shell == "fish") {
    return R"(function __tapwright_words
    set -l current (commandline -ct)
    set -l words (tapwright complete (commandline -opc)[2..-1] "$current")
    if set -q words[1]; printf '%s\n' $words; else; __fish_complete_path "$current"; end
end
complete -c tapwright -f -a '(__tapwright_words)'
)";
  }
  if (shell == "zsh") {
    return R"zsh(#compdef tapwright
_tapwright() {
  local -a found
  found=(${(f)"$(tapwright complete "${(@)words[2,CURRENT]}")"})
  if (( $#found )); then compadd -a found; else _files; fi
}
if [[ $funcstack[1] == _tapwright ]]; then _tapwright "$@"; else compdef _tapwright tapwright; fi
)zsh";
  }
  return R"bash(_tapwright() {
  local IFS=$'\n' words=("${COMP_WORDS[@]:1:COMP_CWORD}")
  COMPREPLY=($(tapwright complete "${words[@]}"))
}
complete -o default -F _tapwright tapwright
)bash";
}

}  // namespace tapwright
