#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace tapwright {

// Strings are UTF-8 throughout. Malformed bytes read as U+FFFD.

std::u32string to_code_points(std::string_view text);
std::string to_utf8(std::u32string_view text);
std::size_t length_in_code_points(std::string_view text);

bool is_space(char32_t c);
bool is_letter(char32_t c);
bool is_digit(char32_t c);
bool is_upper(char32_t c);
/// Chinese characters and kana, which are written without spaces between words.
bool is_cjk(char32_t c);
bool has_cjk(std::string_view text);
/// A letter or digit of a script that puts spaces between its words.
bool is_word_part(char32_t c);

std::string trim(std::string_view text);
/// Trims, turns each run of white space into one space, and drops zero-width characters.
std::string collapse_spaces(std::string_view text);

/// The form in which two spellings of the same words are equal. Case, full-width forms, curly quotes and spaces
/// next to Chinese characters do not count; digits, letters and punctuation do.
std::string fold(std::string_view text);
/// Traditional Chinese characters as simplified ones.
std::string simplified(std::string_view text);

/// Only the folded letters and digits.
std::string letters_and_digits(std::string_view text);

std::size_t edit_distance(std::u32string_view a, std::u32string_view b);

std::vector<std::string> split(std::string_view text, char separator);
std::string join(std::span<const std::string> parts, std::string_view separator);
std::string replace_all(std::string text, std::string_view from, std::string_view to);
/// In quotation marks for a message, on one line, and cut short if it is long.
std::string in_quotes(std::string_view text);

}  // namespace tapwright
