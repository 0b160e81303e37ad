#pragma once

#include "services/store/store.h"
#include "tests/support/fake_clock.h"
#include "tests/support/user.h"
#include "ui/common/page.h"
#include "ui/common/window.h"

#include <QTemporaryDir>

namespace triada::testing {

class RecordedSounds final : public Sounds {
public:
    void prepare() override {}
    void play(Sound sound) override { played.push_back(sound); }

    std::vector<Sound> played;
};

// A base of Stage, so that the window exists before User is given it.
struct HasWindow {
    Window window;
};

// The real window at its smallest size, with a real store in memory and a clock that stands still. Its first page is
// blank, and stands for the launcher.
class Stage : private HasWindow, public User {
public:
    explicit Stage(Seed seed = 1);
    ~Stage();
    Q_DISABLE_COPY_MOVE(Stage)

    using HasWindow::window;
    QTemporaryDir folder;
    FakeClock clock;
    QSettings settings{folder.filePath("settings.ini"), QSettings::IniFormat};
    Preferences preferences{settings};
    Store store;
    RecordedSounds sounds;
    Random seeds;
    Context context{window, preferences, store, sounds, clock, seeds, folder.filePath("cache")};
    std::optional<int> exitStatus;
};

// Speaks a language until it goes out of scope.
class InLanguage {
public:
    explicit InLanguage(Language language) { useLanguage(language); }
    ~InLanguage() { useLanguage(Language::English); }
    Q_DISABLE_COPY_MOVE(InLanguage)
};

} // namespace triada::testing
