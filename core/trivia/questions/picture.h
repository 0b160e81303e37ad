#pragma once

#include <cstddef>
#include <functional>
#include <memory>
#include <string>
#include <string_view>

namespace triada::trivia {

// Small enough to reach the guest between two questions.
constexpr std::size_t maxPictureBytes = 1024 * 1024;

// An encoded image (PNG or JPEG), or none. Copies share the bytes.
class Picture {
public:
    Picture() = default;
    explicit Picture(std::string bytes);
    // One that is slow to make, and is made when its bytes are first asked for, on whichever thread that is. They must
    // come within the limit, and are empty if making them fails. Pictures from the same source are the same.
    Picture(std::string source, std::function<std::string()> make);

    [[nodiscard]] std::string_view bytes() const;
    // None of these makes the picture.
    [[nodiscard]] bool empty() const { return !shared_; }
    [[nodiscard]] bool isMade() const;
    [[nodiscard]] bool isTooLarge() const { return isMade() && bytes().size() > maxPictureBytes; }
    [[nodiscard]] std::string_view identity() const; // Its source if it has one, or else its bytes.

    bool operator==(const Picture& other) const;

private:
    struct Shared;

    std::shared_ptr<Shared> shared_;
};

} // namespace triada::trivia
