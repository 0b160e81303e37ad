#include "app/sound/sound_player.h"

#include <QPluginLoader>

#include <utility>

namespace triada {

SoundPlayer::SoundPlayer(const Preferences& preferences, QString pluginFolder)
    : preferences_(preferences), pluginFolder_(std::move(pluginFolder)) {}

void SoundPlayer::prepare() {
    if (std::exchange(prepared_, true)) {
        return;
    }
    QPluginLoader loader(pluginFolder_ + "/triada_speaker");
    speaker_.reset(qobject_cast<Speaker*>(loader.instance()));
    if (!speaker_) {
        qWarning("triada: %s", qUtf8Printable(loader.errorString()));
        return;
    }
    QList<QUrl> files;
    // In the order of Sound.
    for (const char* name : {"right", "wrong", "win", "move", "hit", "join", "tick", "reveal", "roll", "fanfare"}) {
        files << QUrl(QString("qrc:/sounds/%1.wav").arg(name));
    }
    speaker_->load(files);
}

void SoundPlayer::play(Sound sound) {
    if (preferences_.muted() || preferences_.volume() == 0) {
        return;
    }
    prepare();
    if (speaker_) {
        const float share = static_cast<float>(preferences_.volume()) / 100;
        speaker_->play(static_cast<int>(sound), share * share); // Nearer to how loudness is heard than a straight line.
    }
}

} // namespace triada
