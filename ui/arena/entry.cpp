#include "ui/arena/entry.h"

#include "services/wording/arena.h"
#include "ui/arena/art/card_art.h"
#include "ui/arena/lan/ways_in.h"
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

void hostGame(const Context& context, quint16 port, bool named) {
    auto* page = new HostPage(context);
    context.navigator.push(page);
    page->listenOn(port, named);
}

void joinGame(const Context& context, const QString& address, bool named) {
    auto* page = new JoinPage(context);
    context.navigator.push(page);
    if (named) {
        page->joinAt(address);
    } else {
        page->suggest(address);
    }
}

} // namespace triada::arena
