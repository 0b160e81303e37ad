#include "core/trivia/questions/picture.h"

#include <atomic>
#include <mutex>
#include <utility>

namespace triada::trivia {

struct Picture::Shared {
    std::string bytes;
    std::string source;
    std::function<std::string()> make;
    std::mutex making;
    std::atomic<bool> made = false;
};

Picture::Picture(std::string bytes) {
    if (!bytes.empty()) {
        shared_ = std::make_shared<Shared>();
        shared_->bytes = std::move(bytes);
        shared_->made = true;
    }
}

Picture::Picture(std::string source, std::function<std::string()> make) : shared_(std::make_shared<Shared>()) {
    shared_->source = std::move(source);
    shared_->make = std::move(make);
}

std::string_view Picture::bytes() const {
    if (!isMade()) {
        const std::scoped_lock lock(shared_->making);
        if (!shared_->made) {
            shared_->bytes = std::exchange(shared_->make, nullptr)();
            shared_->made = true;
        }
    }
    return shared_ ? std::string_view(shared_->bytes) : std::string_view();
}

bool Picture::isMade() const {
    return !shared_ || shared_->made;
}

std::string_view Picture::identity() const {
    return shared_ && !shared_->source.empty() ? std::string_view(shared_->source) : bytes();
}

bool Picture::operator==(const Picture& other) const {
    if (shared_ == other.shared_ || empty() || other.empty()) {
        return shared_ == other.shared_;
    }
    const bool bothHaveSources = !shared_->source.empty() && !other.shared_->source.empty();
    return bothHaveSources ? identity() == other.identity() : bytes() == other.bytes();
}

} // namespace triada::trivia
