#pragma once

#include "core/arena/match.h"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

// How the arena's values are spelled in files and in the terminal. The readers take text as people type it.
namespace triada::arena {

// "0A"
[[nodiscard]] std::string tagOf(const Fighter& fighter);
[[nodiscard]] std::string_view keywordOf(BotLevel level);
[[nodiscard]] std::string_view keywordOf(RuleSet ruleSet);

// Splits at spaces, tabs and no-break spaces, and drops byte-order marks and zero-width spaces.
[[nodiscard]] std::vector<std::string> splitWords(std::string_view line);

// Takes a leading plus, and the Unicode minus or a dash for the hyphen.
[[nodiscard]] std::optional<int> parseInteger(std::string_view word);
// "5,7". The cell may be off the board.
[[nodiscard]] std::optional<Cell> parseCell(std::string_view word);
// A letter, or a class's name in Spanish or English, in either case.
[[nodiscard]] std::optional<HeroClass> parseHeroClass(std::string_view word);
[[nodiscard]] std::optional<BotLevel> parseBotLevel(std::string_view word);
[[nodiscard]] std::optional<RuleSet> parseRuleSet(std::string_view word);
// "DX DY [TARGET]", where the target may be a tag such as "2M"; or "resign", "rendirse" or "r".
[[nodiscard]] std::optional<Command> parseCommand(std::string_view line);

} // namespace triada::arena
