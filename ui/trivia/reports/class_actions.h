#pragma once

#include "services/classroom/class_plan.h"

#include <functional>

namespace triada::classroom {

// What the reports ask of the screens that run a class. Each opens a page of its own.
struct ClassActions {
    std::function<void(ClassPlan plan)> play; // The missed questions, with the settings and the class list of before.
    std::function<void(ClassId id)> resume;
};

} // namespace triada::classroom
