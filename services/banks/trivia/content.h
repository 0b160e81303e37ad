#pragma once

#include "core/trivia/questions/draft.h"
#include "services/banks/pictures.h"
#include "services/banks/xml/element.h"

#include <functional>

// The texts and pictures inside the elements of Trivia.xml. Emphasis is written with HTML's tags, and a formula between
// its delimiters.
namespace triada::banks {

// Packed. Where `gaps` is given, each <gap> becomes a gap of the text, and is added there.
[[nodiscard]] std::string richTextOf(const XmlElement& element, std::vector<XmlElement>* gaps = nullptr);
// For an answer to be typed, which has no emphasis or formulas.
[[nodiscard]] std::string plainTextOf(const XmlElement& element);

[[nodiscard]] PictureResult pictureOf(const XmlElement& picture, PictureFolder& pictures);
// A text with perhaps one <picture> in it, or why that cannot be had.
[[nodiscard]] tl::expected<trivia::Content, QString> contentOf(const XmlElement& element, PictureFolder& pictures);

// Fills in each <gap> of the text, if given. Otherwise a gap is written as a line.
using GapWriter = std::function<void(XmlElement& gap)>;
XmlElement& addRichText(XmlElement& parent, const QString& name, const std::string& packed, const GapWriter& gap = {});
XmlElement& addPlainText(XmlElement& parent, const QString& name, const std::string& text);
// Embedded. If there is none, nothing is added.
void addPicture(XmlElement& parent, const trivia::Picture& picture, const std::string& description);
XmlElement& addContent(XmlElement& parent, const QString& name, const trivia::Content& content);

} // namespace triada::banks
