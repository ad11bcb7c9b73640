#pragma once
// The members of each part of an intent, under the names that scripts store them by. Those names must not change.

#include <tuple>

#include "language/intent.hpp"

namespace tapwright::stored {

template <class Owner, class Value>
struct Field {
  std::string_view name;
  Value Owner::* member;
};

template <class T>
inline constexpr auto fields = std::tuple{};

/// Of a variant's alternatives, in order.
template <class Variant>
inline constexpr std::nullptr_t alternatives = nullptr;

template <>
inline constexpr auto alternatives<Intent> = std::array{
    "tap",    "type",    "press", "choose", "tick",     "swipe", "drag",     "scroll", "answer",  "navigate", "pause",
    "expect", "operate", "visit", "repeat", "remember", "if",    "conclude", "remark", "routine", "call",     "assert"};
template <>
inline constexpr auto alternatives<decltype(Claim::predicate)> =
    std::array{"shown", "reads", "counts", "is", "page", "changes", "precedes", "sorted", "likewise"};
template <>
inline constexpr auto alternatives<decltype(intent::Drag::to)> = std::array{"onto", "towards"};
template <>
inline constexpr auto alternatives<decltype(intent::Navigate::input)> =
    std::array{"back", "reload", "open", "rotate", "home", "hide_keyboard", "app"};

// A field with no name is spread out among the others.
// clang-format off
template <> inline constexpr auto fields<Target> = std::tuple{
    Field{"", &Target::words}, Field{"partial", &Target::partial}, Field{"kind", &Target::kind},
    Field{"ordinal", &Target::ordinal}, Field{"region", &Target::region}, Field{"checked", &Target::checked},
    Field{"focused", &Target::focused}, Field{"content", &Target::content}, Field{"colour", &Target::colour},
    Field{"selected", &Target::selected}, Field{"disabled", &Target::disabled}, Field{"refers", &Target::reference},
    Field{"every", &Target::every}, Field{"places", &Target::relations}};
template <> inline constexpr auto fields<Relation> = std::tuple{
    Field{"placed", &Relation::placement}, Field{"by", &Relation::anchor}};
template <> inline constexpr auto fields<Claim> = std::tuple{
    Field{"target", &Claim::target}, Field{"not", &Claim::negated}, Field{"", &Claim::predicate}};

template <> inline constexpr auto fields<predicate::Shown> = std::tuple{
    Field{"gone", &predicate::Shown::gone}};
template <> inline constexpr auto fields<predicate::Reads> = std::tuple{
    Field{"value", &predicate::Reads::value}, Field{"whole", &predicate::Reads::whole},
    Field{"comparison", &predicate::Reads::comparison}};
template <> inline constexpr auto fields<predicate::Counts> = std::tuple{
    Field{"comparison", &predicate::Counts::comparison}, Field{"number", &predicate::Counts::number}};
template <> inline constexpr auto fields<predicate::Is> = std::tuple{
    Field{"property", &predicate::Is::property}};
template <> inline constexpr auto fields<predicate::NamesPage> = std::tuple{
    Field{"stays", &predicate::NamesPage::stays}};
template <> inline constexpr auto fields<predicate::Changes> = std::tuple{
    Field{"trend", &predicate::Changes::trend}, Field{"by", &predicate::Changes::by}};
template <> inline constexpr auto fields<predicate::Precedes> = std::tuple{
    Field{"other", &predicate::Precedes::other}};
template <> inline constexpr auto fields<predicate::Sorted> = std::tuple{
    Field{"descending", &predicate::Sorted::descending}};
template <> inline constexpr auto fields<predicate::Likewise> = std::tuple{
    Field{"value", &predicate::Likewise::value}};

template <> inline constexpr auto fields<input::Open> = std::tuple{
    Field{"address", &input::Open::address}};
template <> inline constexpr auto fields<input::Rotate> = std::tuple{
    Field{"landscape", &input::Rotate::landscape}};
template <> inline constexpr auto fields<input::App> = std::tuple{
    Field{"action", &input::App::action}, Field{"argument", &input::App::argument}};

template <> inline constexpr auto fields<intent::Tap> = std::tuple{
    Field{"target", &intent::Tap::target}, Field{"touch", &intent::Tap::touch},
    Field{"or_turn_on", &intent::Tap::or_turn_on}, Field{"opens", &intent::Tap::is_goal}};
template <> inline constexpr auto fields<intent::Type> = std::tuple{
    Field{"target", &intent::Type::target}, Field{"text", &intent::Type::text},
    Field{"replace", &intent::Type::replace}, Field{"read_back", &intent::Type::read_back},
    Field{"aim", &intent::Type::aim}};
template <> inline constexpr auto fields<intent::PressKey> = std::tuple{
    Field{"target", &intent::PressKey::target}, Field{"key", &intent::PressKey::key}};
template <> inline constexpr auto fields<intent::Choose> = std::tuple{
    Field{"option", &intent::Choose::option}, Field{"from", &intent::Choose::from},
    Field{"only_turns", &intent::Choose::only_turns}, Field{"follows", &intent::Choose::follows}};
template <> inline constexpr auto fields<intent::Tick> = std::tuple{
    Field{"target", &intent::Tick::target}, Field{"ticked", &intent::Tick::on}};
template <> inline constexpr auto fields<intent::Swipe> = std::tuple{
    Field{"target", &intent::Swipe::target}, Field{"direction", &intent::Swipe::direction}};
template <> inline constexpr auto fields<intent::Drag> = std::tuple{
    Field{"target", &intent::Drag::target}, Field{"", &intent::Drag::to}};
template <> inline constexpr auto fields<intent::Scroll> = std::tuple{
    Field{"within", &intent::Scroll::within}, Field{"towards", &intent::Scroll::towards},
    Field{"to_end", &intent::Scroll::to_end}, Field{"until", &intent::Scroll::until}};
template <> inline constexpr auto fields<intent::Answer> = std::tuple{
    Field{"accept", &intent::Answer::accept}};
template <> inline constexpr auto fields<intent::Navigate> = std::tuple{
    Field{"", &intent::Navigate::input}, Field{"key_only", &intent::Navigate::key_only}};
template <> inline constexpr auto fields<intent::Pause> = std::tuple{
    Field{"ms", &intent::Pause::duration}};
template <> inline constexpr auto fields<intent::Expect> = std::tuple{
    Field{"claims", &intent::Expect::claims}, Field{"waits", &intent::Expect::waits},
    Field{"ms", &intent::Expect::limit}, Field{"any", &intent::Expect::any}, Field{"topic", &intent::Expect::topic},
    Field{"terse", &intent::Expect::is_terse}, Field{"ends_repeats", &intent::Expect::ends_repeats}};
template <> inline constexpr auto fields<intent::Operate> = std::tuple{
    Field{"verb", &intent::Operate::verb}, Field{"object", &intent::Operate::object}};
template <> inline constexpr auto fields<intent::Visit> = std::tuple{
    Field{"page", &intent::Visit::page}, Field{"back", &intent::Visit::back}};
template <> inline constexpr auto fields<intent::Repeat> = std::tuple{
    Field{"first", &intent::Repeat::first}, Field{"last", &intent::Repeat::last},
    Field{"value", &intent::Repeat::value}, Field{"other", &intent::Repeat::other},
    Field{"reopens", &intent::Repeat::reopens}};
template <> inline constexpr auto fields<intent::Remember> = std::tuple{
    Field{"target", &intent::Remember::target}, Field{"as", &intent::Remember::name}};
template <> inline constexpr auto fields<intent::Branch> = std::tuple{
    Field{"condition", &intent::Branch::condition}, Field{"otherwise", &intent::Branch::otherwise},
    Field{"brief", &intent::Branch::brief}, Field{"standing", &intent::Branch::standing}};
template <> inline constexpr auto fields<intent::Conclude> = std::tuple{
    Field{"success", &intent::Conclude::success}};
template <> inline constexpr auto fields<intent::Remark> = std::tuple{
    Field{"kind", &intent::Remark::kind}, Field{"words", &intent::Remark::text}};
template <> inline constexpr auto fields<intent::Routine> = std::tuple{
    Field{"name", &intent::Routine::name}, Field{"steps", &intent::Routine::steps},
    Field{"arguments", &intent::Routine::arguments}};
template <> inline constexpr auto fields<std::pair<std::string, Words>> = std::tuple{
    Field{"as", &std::pair<std::string, Words>::first}, Field{"value", &std::pair<std::string, Words>::second}};
template <> inline constexpr auto fields<intent::Call> = std::tuple{
    Field{"function", &intent::Call::function}, Field{"arguments", &intent::Call::arguments},
    Field{"returns", &intent::Call::names}};
template <> inline constexpr auto fields<intent::Assert> = std::tuple{
    Field{"claim", &intent::Assert::claim}};
// clang-format on

}  // namespace tapwright::stored
