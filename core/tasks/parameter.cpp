#include "core/tasks/parameter.h"

namespace mainstay {

std::string Parameter::id() const {
    return isOperand() ? names : names.substr(names.rfind("--") + 2);
}

void Values::setFlag(const std::string& id, bool on) {
    if (on)
        set(id, {});
    else
        values_.erase(id);
}

void Values::update(const Values& other) {
    for (const auto& [id, values] : other.values_)
        set(id, values);
}

const Strings& Values::list(const std::string& id) const {
    static const Strings kNone;
    const auto found = values_.find(id);
    return found == values_.end() ? kNone : found->second;
}

} // namespace mainstay
