#pragma once

namespace triada {

enum class Sound { Right, Wrong, Win, Move, Hit, Join, Tick, Reveal, Roll, Fanfare };

// Obeys the volume and the mute switch by itself.
class Sounds {
public:
    virtual ~Sounds() = default;

    // Loads the audio system, which the launcher does without. A game calls it as it opens.
    virtual void prepare() = 0;
    virtual void play(Sound sound) = 0;
};

} // namespace triada
