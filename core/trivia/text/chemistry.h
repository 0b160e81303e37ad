#pragma once

#include <string>
#include <string_view>

// The mhchem package's two notations, as ordinary TeX.
namespace triada::trivia::tex {

// The argument of \ce: "2H2 + O2 -> 2H2O", "SO4^2-", "^{14}_{6}C".
[[nodiscard]] std::string fromChemistry(std::string_view equation);
// The argument of \pu: "8.31 J K-1 mol-1".
[[nodiscard]] std::string fromQuantity(std::string_view quantity);

} // namespace triada::trivia::tex
