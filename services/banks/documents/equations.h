#pragma once

#include "services/banks/xml/element.h"

// The equations of word processors, as the TeX that every formula is kept in.
namespace triada::banks::documents {

// Word's <m:oMath>.
[[nodiscard]] QString texOfOfficeMath(const XmlElement& math);
// LibreOffice's <math>.
[[nodiscard]] QString texOfMathMl(const XmlElement& math);

} // namespace triada::banks::documents
