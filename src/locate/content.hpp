#pragma once

#include "language/intent.hpp"
#include "locate/candidate.hpp"
#include "screen/screen.hpp"

namespace tapwright {

/// Whether a text could be called that, as "$5" could a price.
bool has_content(const std::string& text, Content content);

/// What follows some words in their own line, as the amount does in "Total ¥120"; empty unless it is of that sort.
Box content_after(const Element& text, const std::string& rest, Content content);

/// Where some words are drawn within a longer sentence, as a link is; empty if they are not set off there by a capital,
/// by brackets or by the end of a sentence before them.
Box link_in_sentence(const Element& text, const std::string& words);

/// Those whose text could be called that.
Candidates with_content(Candidates texts, Content content, const Scene& scene);

/// Of the texts in one box: its heading, or else the first.
Candidates title_among(Candidates texts, const Screen& screen);

/// The largest text that is no heading, date or control; of fields, the tallest if it stands out.
Candidates body_among(Candidates candidates, const Screen& screen);

}  // namespace tapwright
