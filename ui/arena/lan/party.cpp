#include "ui/arena/lan/party.h"

#include "ui/arena/lan/lan_match_page.h"
#include "ui/arena/lan/lobby_page.h"

namespace triada::arena {

Page* makePartyPage(const Context& context, const std::shared_ptr<Party>& party) {
    if (party->session->view().started) {
        return new LanMatchPage(context, party);
    }
    return new LobbyPage(context, party);
}

} // namespace triada::arena
