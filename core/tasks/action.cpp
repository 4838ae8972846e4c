#include "core/tasks/action.h"

namespace mainstay {

const Action& actionNamed(std::string_view id) {
    return allActions().at(
        static_cast<std::size_t>(std::ranges::find(allActions(), id, &Action::id) - allActions().begin()));
}

QString ownerSpellings() {
    QStringList spellings{"TYPE/NAME"};
    for (const Way* way : codedWays()) {
        if (!way->spelling().empty())
            spellings << qs(way->spelling());
    }
    const QString last = spellings.takeLast();
    return say(Tr::tr("%1 or %2"), spellings.join(", "), last);
}

Parameter subjectOperand(const std::string& name, bool required) {
    return {name, Parameter::Type::Text, "", ownerSpellings(), required};
}

} // namespace mainstay
