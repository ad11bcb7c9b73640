#include "model/endpoint.hpp"

#include <algorithm>
#include <regex>

#include "base/http.hpp"
#include "base/json.hpp"
#include "base/process.hpp"
#include "base/text.hpp"
#include "base/yaml.hpp"
#include "resources/providers.hpp"

namespace tapwright {
namespace {

std::string text_at(const YamlNode& map, std::string_view key) {
  const auto entry = std::ranges::find(map.children, key, &YamlNode::key);
  return entry != map.children.end() ? entry->text : "";
}

std::string host_of(const std::string& url) {
  const std::string plain = without_credentials(url);
  const std::string rest = plain.substr(std::min(plain.find("//") + 2, plain.size()));
  return rest.substr(0, rest.find_first_of(":/"));
}

bool is_hosted_by(const YamlNode& provider, const std::string& url) {
  const std::string host = "." + host_of(url);
  const auto hosts = std::ranges::find(provider.children, "hosts", &YamlNode::key);
  return url == text_at(provider, "url") ||
         (hosts != provider.children.end() &&
          std::ranges::any_of(hosts->children, [&](const YamlNode& one) { return host.ends_with("." + one.text); }));
}

/// A provider and a family are described in the same terms.
void apply(const YamlNode& ways, Endpoint& endpoint) {
  for (const YamlNode& entry : ways.children) {
    if (entry.key == "url" && endpoint.url.empty()) endpoint.url = entry.text;
    if (entry.key == "model" && endpoint.name.empty()) endpoint.name = entry.text;
    if (entry.key == "coordinates" && !endpoint.convention) endpoint.convention = from_name<Convention>(entry.text);
    if (entry.key == "schema") endpoint.takes_schema = entry.text == "true";
    if (entry.key == "length_member") endpoint.length_member = entry.text;
    if (entry.key == "detail") endpoint.picture_detail = entry.text;
    if (entry.key == "throttles_with") endpoint.throttles_with = entry.text;
    if (entry.key == "cell") endpoint.cell = std::stoi(entry.text);
    if (entry.key == "pixels") endpoint.most_pixels = std::stoi(entry.text);
    if (entry.key != "body") continue;
    Json extras = parse_json(endpoint.extras);
    extras.update(parse_json(entry.text));
    endpoint.extras = to_text(extras);
  }
}

Status apply_provider(const std::vector<YamlNode>& providers, Endpoint& endpoint) {
  const auto provider = std::ranges::find_if(providers, [&](const YamlNode& one) {
    return endpoint.provider.empty() ? is_hosted_by(one, endpoint.url) : one.key == fold(endpoint.provider);
  });
  if (provider == providers.end()) {
    if (endpoint.provider.empty()) return {};
    std::vector<std::string> names;
    names.reserve(providers.size());
    for (const YamlNode& one : providers) names.push_back(one.key);
    return error(ErrorKind::input, "{} is not a provider; they are {}", in_quotes(endpoint.provider),
                 join(names, ", "));
  }
  endpoint.provider = provider->key;
  apply(*provider, endpoint);
  // A provider's own key goes to no one else.
  const std::string variable = text_at(*provider, "key_variable");
  if (variable.empty() || !endpoint.key.empty() || !is_hosted_by(*provider, endpoint.url)) return {};
  endpoint.key = trim(environment_variable(variable).value_or(""));
  if (endpoint.key.empty())
    return error(ErrorKind::input, "{} needs a key: set TAPWRIGHT_API_KEY or {}", endpoint.provider, variable);
  return {};
}

}  // namespace

Result<Endpoint> endpoint_for(const ModelChoice& choice) {
  TW_LET(known, parse_yaml(std::string(resources::providers), "the built-in providers"));
  Endpoint endpoint{choice};
  while (endpoint.url.ends_with('/')) endpoint.url.pop_back();
  if (constexpr std::string_view route = "/chat/completions"; endpoint.url.ends_with(route))
    endpoint.url.resize(endpoint.url.size() - route.size());
  TW_TRY(apply_provider(known.children.front().children, endpoint));
  if (endpoint.url.empty())
    return error(ErrorKind::input, "a model is named, but not where it is: set TAPWRIGHT_MODEL_URL, or a provider");
  if (!endpoint.url.starts_with("http://") && !endpoint.url.starts_with("https://"))
    return error(ErrorKind::input, "the model's address must start with http:// or https://");
  if (endpoint.name.empty() && !endpoint.provider.empty() && endpoint.provider != "llama.cpp")
    return error(ErrorKind::input, "say which of {}'s models to use: set TAPWRIGHT_MODEL", endpoint.provider);
  if (std::ranges::any_of(endpoint.key, [](char c) { return c <= ' '; }))
    return error(ErrorKind::input, "the model's key has a space or another character that no key has");
  const std::vector<YamlNode>& families = known.children.back().children;
  const auto family = std::ranges::find_if(
      families, [&](const YamlNode& one) { return std::regex_search(fold(endpoint.name), std::regex(one.key)); });
  if (family != families.end()) apply(*family, endpoint);
  endpoint.convention = endpoint.convention.value_or(Convention::pixels);
  return endpoint;
}

}  // namespace tapwright
