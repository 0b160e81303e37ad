#pragma once

namespace triada {

// The pages of the manual that a screen can ask for.
enum class HelpTopic {
    Contents,
    Importing,
    Writing,
    Printing,
    Class,
    Connecting,
    Marks,
    Trivia,
    Network,
    Arena,
    Puzzle,
    Settings,
};

} // namespace triada
