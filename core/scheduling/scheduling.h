#pragma once

#include "core/scheduling/toleration.h"

#include <QStringList>

#include <functional>

namespace mainstay {

using NodeSelector = std::map<std::string, std::string>;
using Tolerations = std::vector<Toleration>;
using TolerationTest = std::function<bool(const Toleration&)>;
using TolerationEdit = std::function<void(Toleration&)>;

/// Where Pods may run.
struct Scheduling {
    NodeSelector nodeSelector{};
    Tolerations tolerations{};

    /// From a map that has `nodeSelector` and `tolerations`, such as a Pod's spec.
    static Scheduling read(const Json& holder);
    /// Leaves a part that has not changed exactly as it was written.
    void write(Json& holder) const;

    [[nodiscard]] bool selects(const std::string& key) const { return nodeSelector.contains(key); }
    [[nodiscard]] bool has(const Toleration& toleration) const;
    [[nodiscard]] bool hasMatching(const TolerationTest& test) const { return matching(test).has_value(); }
    [[nodiscard]] std::optional<Toleration> first() const { return tolerationAt(0); }
    [[nodiscard]] std::optional<Toleration> last() const { return tolerationAt(tolerations.size() - 1); }
    [[nodiscard]] std::optional<Toleration> tolerationAt(std::size_t index) const;
    [[nodiscard]] std::optional<Toleration> matching(const TolerationTest& test) const;

    /// All that the API server would refuse.
    [[nodiscard]] QStringList problems() const;

    bool operator==(const Scheduling&) const = default;
};

/// Edits a Scheduling step by step. A step that cannot be made is reported by build().
class SchedulingBuilder {
public:
    explicit SchedulingBuilder(Scheduling start = {}) : value_(std::move(start)) {}

    SchedulingBuilder& select(const std::string& key, const std::string& value) { return select({{key, value}}); }
    SchedulingBuilder& select(const NodeSelector& entries);
    SchedulingBuilder& unselect(const std::string& key) { return unselectAll({key}); }
    SchedulingBuilder& unselectAll(const Strings& keys);
    SchedulingBuilder& replaceSelector(NodeSelector entries);

    SchedulingBuilder& append(const Toleration& toleration) {
        return insert(value_.tolerations.size(), toleration);
    }
    /// Appends a copy of `model`, after `edit` has changed it.
    SchedulingBuilder& appendLike(Toleration model, const TolerationEdit& edit);
    SchedulingBuilder& insert(std::size_t index, const Toleration& toleration);
    SchedulingBuilder& set(std::size_t index, const Toleration& toleration);
    SchedulingBuilder& remove(const Toleration& toleration);
    SchedulingBuilder& removeMatching(const TolerationTest& test);
    SchedulingBuilder& replaceTolerations(Tolerations tolerations);

    SchedulingBuilder& editAt(std::size_t index, const TolerationEdit& edit);
    SchedulingBuilder& editFirst(const TolerationEdit& edit) { return editAt(0, edit); }
    SchedulingBuilder& editLast(const TolerationEdit& edit) { return editAt(value_.tolerations.size() - 1, edit); }
    /// Edits the first one that passes the test.
    SchedulingBuilder& editMatching(const TolerationTest& test, const TolerationEdit& edit);

    /// The value so far, valid or not.
    [[nodiscard]] const Scheduling& current() const { return value_; }
    [[nodiscard]] Result<Scheduling> build() const;

private:
    Scheduling value_;
    bool missedToleration_ = false;
};

} // namespace mainstay
