#include "ui/arena/entry.h"

#include "services/wording/arena.h"
#include "ui/arena/art/card_art.h"
#include "ui/arena/setup/opening.h"
#include "ui/arena/setup/setup_page.h"
#include "ui/arena/text/rules_text.h"

namespace triada::arena {

GameEntry gameEntry() {
    return {.game = Game::Arena,
            .hue = Hue::Orange,
            .title = Wording::title(),
            .tagline = RulesText::tagline(),
            .rules = RulesText::markdown(),
            .paintArt = paintCardArt,
            .open = [](const Context& context) { context.navigator.push(new SetupPage(context)); },
            .resume = Opening::resume,
            .openFile =
                [](const Context& context, const QString& path) {
                    if (Opening::isMatchFile(path)) {
                        Opening::openFile(context, path);
                    }
                    return Opening::isMatchFile(path);
                }};
}

} // namespace triada::arena
