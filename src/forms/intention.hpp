#pragma once

#include <vector>

#include "device/tree.hpp"

// What the parts of a form are for. training/forms/README.md says what each label means.
namespace tapwright::forms {

enum class Business { none, customer, product, discount, review, remark, invoice, submit };
enum class Piece { none, button, input, title, hint };
enum class Calculation { none, quantity, amount };
enum class Operation { none, tap, type, long_press };
enum class Value {
  none,
  name,
  given_name,
  family_name,
  username,
  phone,
  email,
  address,
  city,
  region,
  country,
  postcode,
  id_number,
  card,
  card_expiry,
  card_code,
  date,
  birthday,
  time,
  password,
  code,
  coupon,
  company,
  tax_id,
  url,
  age,
  quantity,
  amount,
  number,
  search,
  title,
  text
};

struct Intention {
  int element = no_node;
  Business business = Business::none;
  Piece piece = Piece::none;
  Calculation calculation = Calculation::none;
  Operation operation = Operation::none;
  /// What an input wants, the likeliest first. Never empty.
  std::vector<Value> values{Value::none};
  /// From 0 to 1.
  float sureness = 0;
  float submits = 0;
  /// The same for the parts of one component: the id of its first element.
  int group = no_node;
};

}  // namespace tapwright::forms

namespace tapwright {
template <>
inline constexpr auto enum_names<forms::Business> =
    std::array{"none", "customer", "product", "discount", "review", "remark", "invoice", "submit"};
template <>
inline constexpr auto enum_names<forms::Piece> = std::array{"none", "button", "input", "title", "hint"};
template <>
inline constexpr auto enum_names<forms::Calculation> = std::array{"none", "quantity", "amount"};
template <>
inline constexpr auto enum_names<forms::Operation> = std::array{"none", "tap", "type", "long_press"};
template <>
inline constexpr auto enum_names<forms::Value> =
    std::array{"none", "name",     "given_name", "family_name", "username",  "phone",  "email",       "address",
               "city", "region",   "country",    "postcode",    "id_number", "card",   "card_expiry", "card_code",
               "date", "birthday", "time",       "password",    "code",      "coupon", "company",     "tax_id",
               "url",  "age",      "quantity",   "amount",      "number",    "search", "title",       "text"};
}  // namespace tapwright
