#include "core/scheduling/scheduling.h"

#include "core/document/labels.h"

namespace mainstay {

Scheduling Scheduling::read(const Json& holder) {
    Scheduling scheduling;
    for (const auto& [key, value] : mapAt(holder, {"nodeSelector"}))
        scheduling.nodeSelector[key] = scalarText(value);
    std::ranges::transform(listAt(holder, {"tolerations"}), std::back_inserter(scheduling.tolerations),
                           Toleration::fromJson);
    return scheduling;
}

void Scheduling::write(Json& holder) const {
    const Scheduling old = read(holder);
    if (old.nodeSelector != nodeSelector) {
        eraseAt(holder, {"nodeSelector"});
        for (const auto& [key, value] : nodeSelector)
            ensure(holder, {"nodeSelector", key}) = value;
    }
    if (old.tolerations != tolerations) {
        eraseAt(holder, {"tolerations"});
        for (const Toleration& toleration : tolerations)
            ensure(holder, {"tolerations"}).push_back(toleration.toJson());
    }
}

bool Scheduling::has(const Toleration& toleration) const {
    return hasMatching(std::bind_front(&Toleration::matches, toleration));
}

std::optional<Toleration> Scheduling::tolerationAt(std::size_t index) const {
    return index < tolerations.size() ? std::optional(tolerations[index]) : std::nullopt;
}

std::optional<Toleration> Scheduling::matching(const TolerationTest& test) const {
    return tolerationAt(static_cast<std::size_t>(std::ranges::find_if(tolerations, test) - tolerations.begin()));
}

QStringList Scheduling::problems() const {
    QStringList all;
    for (const auto& [key, value] : nodeSelector) {
        for (const auto& problem : {labelKeyProblem(key), labelValueProblem(value)}) {
            if (problem)
                all << say(Tr::tr("Node selector: %1"), *problem);
        }
    }
    for (std::size_t index = 0; index < tolerations.size(); ++index) {
        if (const auto problem = tolerations[index].problem())
            all << say(Tr::tr("Toleration %1: %2"), index + 1, *problem);
    }
    return all;
}

SchedulingBuilder& SchedulingBuilder::select(const NodeSelector& entries) {
    for (const auto& [key, value] : entries)
        value_.nodeSelector[key] = value;
    return *this;
}

SchedulingBuilder& SchedulingBuilder::unselectAll(const Strings& keys) {
    for (const auto& key : keys)
        value_.nodeSelector.erase(key);
    return *this;
}

SchedulingBuilder& SchedulingBuilder::replaceSelector(NodeSelector entries) {
    value_.nodeSelector = std::move(entries);
    return *this;
}

SchedulingBuilder& SchedulingBuilder::appendLike(Toleration model, const TolerationEdit& edit) {
    edit(model);
    return append(model);
}

SchedulingBuilder& SchedulingBuilder::insert(std::size_t index, const Toleration& toleration) {
    if (index <= value_.tolerations.size())
        value_.tolerations.insert(value_.tolerations.begin() + static_cast<std::ptrdiff_t>(index), toleration);
    else
        missedToleration_ = true;
    return *this;
}

SchedulingBuilder& SchedulingBuilder::set(std::size_t index, const Toleration& toleration) {
    return editAt(index, [&](Toleration& each) { each = toleration; });
}

SchedulingBuilder& SchedulingBuilder::remove(const Toleration& toleration) {
    return removeMatching(std::bind_front(&Toleration::matches, toleration));
}

SchedulingBuilder& SchedulingBuilder::removeMatching(const TolerationTest& test) {
    std::erase_if(value_.tolerations, test);
    return *this;
}

SchedulingBuilder& SchedulingBuilder::replaceTolerations(Tolerations tolerations) {
    value_.tolerations = std::move(tolerations);
    return *this;
}

SchedulingBuilder& SchedulingBuilder::editAt(std::size_t index, const TolerationEdit& edit) {
    if (index < value_.tolerations.size())
        edit(value_.tolerations[index]);
    else
        missedToleration_ = true;
    return *this;
}

SchedulingBuilder& SchedulingBuilder::editMatching(const TolerationTest& test, const TolerationEdit& edit) {
    const Tolerations& all = value_.tolerations;
    return editAt(static_cast<std::size_t>(std::ranges::find_if(all, test) - all.begin()), edit);
}

Result<Scheduling> SchedulingBuilder::build() const {
    if (missedToleration_)
        return invalid(Tr::tr("There is no such toleration."));
    if (const QStringList problems = value_.problems(); !problems.isEmpty())
        return invalid(problems.join('\n'));
    return value_;
}

} // namespace mainstay
