#pragma once

#include "core/document/field_test.h"
#include "core/document/lasting.h"
#include "core/document/mark.h"

#include <QStringList>

namespace mainstay {

// What a rule file says, key by key as docs/rules.md has it.

struct HealthLine {
    FieldTests when;
    Health::State state = Health::State::None;
    std::optional<FieldPath> message{};
};

/// A field through which an operator is told to do something.
struct Switch {
    enum class Stops : std::uint8_t { Everything, Scaling, Rollout, Sync };

    FieldPath path;
    Json value{};
    bool anyValue = false;
    FieldTests when{};
    FieldTests confirmed{};
    Stops stops = Stops::Everything;
    QString note{};

    /// Is it a label or an annotation?
    [[nodiscard]] bool isInMetadata() const { return FieldPath{"metadata"}.covers(path); }
    [[nodiscard]] bool isOn(const Json& object) const;
};

struct EditLine {
    KindPatterns on{};
    FieldPaths fields{};
    FieldTests when{};
    FieldTests member{};
    std::optional<bool> declared{};
    Lasting lasts = Lasting::Unknown;
};

/// A place where objects of one kind refer to others.
struct Usage {
    enum class Form : std::uint8_t { Name, Reference, Host, Selector };

    Form form = Form::Name;
    FieldPath path{};
    /// The first is meant where the object does not say.
    KindPatterns kinds{};
    std::string how{};
    bool anyNamespace = false;
};

struct KindRules {
    std::optional<bool> reports{};
    std::vector<HealthLine> health{};
    std::optional<FieldTests> outOfSync{};
    std::vector<Switch> pause{};
    std::optional<Switch> refresh{};
    std::optional<Switch> restart{};
    std::optional<Switch> scale{};
    std::optional<FieldPath> scales{};
    std::optional<FieldPath> desiredField{};
    std::optional<std::string> desiredAnnotation{};
    std::vector<EditLine> edits{};
    std::vector<Usage> uses{};

    /// The pause that is on, if any is.
    [[nodiscard]] const Switch* pauseOn(const Json& object) const;
};

struct ControlledFields {
    KindPatterns on;
    FieldPaths fields;
    Strings managers;
};

struct OperatorRules {
    std::string name;
    std::string title{};
    Strings groups{};
    Strings categories{};
    Strings controllerNames{};
    std::optional<FieldPath> versionField{};
    bool deploys = false;
    std::vector<Mark> members{};
    std::vector<std::pair<KindPatterns, KindRules>> kinds{};
    std::vector<ControlledFields> controlled{};
};

struct RuleBook {
    std::vector<OperatorRules> operators;
    /// One for each file that was left out.
    QStringList problems{};
};

/// The user's files, and then the shipped ones. core/tools/registry.cpp defines it.
const RuleBook& ruleBook();

/// The operator whose kind this is; null if no file says.
const OperatorRules* operatorOf(const Kind& kind);
/// Its title, or for a kind that no file describes its API group.
std::string operatorTitle(const Kind& kind);
/// All that the files say of a kind.
const KindRules& rulesOf(const Kind& kind);
/// Those of the operators that do not deploy.
const std::vector<const Mark*>& operatorMarks();
/// Must objects of this kind be read whole, to know their members?
bool listsItsMembers(const Kind& kind);

} // namespace mainstay
