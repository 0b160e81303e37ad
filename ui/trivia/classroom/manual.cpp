#include "ui/trivia/classroom/manual.h"

#include "ui/common/keys.h"

#include <QStringList>

namespace triada::trivia {

std::vector<ClassManual::Advice> ClassManual::connectionAdvice() {
    return {
        {tr("Are the phones on this computer's Wi-Fi?"),
         tr("A phone may leave a Wi-Fi that has no internet. Tell it to stay connected, or turn its mobile data off.")},
        {tr("Is a firewall in the way?"),
         tr("When Windows asks, allow Triada on private and public networks. If you missed that, search Start for “Allow an app through Windows Firewall”. It may take an administrator.")},
        {tr("Does the Wi-Fi keep devices apart?"),
         tr("School and guest networks often do, so that no phone can reach this computer. Ask for “client isolation” to be turned off.")},
        {tr("If nothing works, use a hotspot"),
         tr("Turn one on, on this computer or on a phone, and connect everyone to it, this computer too. It needs no data. The address here changes by itself.")}};
}

QString ClassManual::rules() {
    const QStringList blocks{
        "## " + tr("Joining"),
        tr("Pupils on this computer's network scan the code or type the address. They need no app, account or internet, and may join late. **Pupils** renames, removes or readmits one, or gives one more time."),
        "## " + tr("Leading the game"),
        tr("**%1** or a presenter's clicker goes on. **%2** pauses, **+** adds time, **↑** and **↓** scroll a long question, and **%3** fills the screen. **%4** ends the class, or keeps it for another day.")
            .arg(keyName(Qt::Key_PageDown), keyName(Qt::CTRL | Qt::Key_P), keyName(Qt::Key_F11),
                 keyName(Qt::Key_Escape)),
        tr("A question that you skip or void counts for nobody. After a typed question, **Accept answers** lists what the pupils wrote."),
        "## " + tr("Points and marks"),
        tr("A right answer earns 1,000 points, and a partly right one its share. With the speed bonus, that falls to half as the time runs out. A team has its members' mean. Speed never changes a mark.")};
    return blocks.join("\n\n");
}

} // namespace triada::trivia
