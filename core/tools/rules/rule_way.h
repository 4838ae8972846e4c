#pragma once

#include "core/document/operator_rules.h"
#include "core/tasks/tool.h"

#include <mutex>

namespace mainstay {

/// The way of a tool that deploys, from the marks in its rule file.
class RuleWay : public Way {
public:
    explicit RuleWay(std::string name) : name_(std::move(name)) {}

    [[nodiscard]] std::string_view name() const override { return name_; }
    [[nodiscard]] QString label() const override;
    [[nodiscard]] std::optional<Owner> claimOn(const Metadata& object) const override;
    [[nodiscard]] std::vector<Owner> embodiedBy(const Metadata& object) const override;
    [[nodiscard]] Selector memberSelector(const Owner& owner) const override;
    [[nodiscard]] bool reverts(const Metadata& member) const override;

private:
    [[nodiscard]] const OperatorRules& rules() const;
    [[nodiscard]] Owner ownerOf(const Mark& mark, const MarkedOwner& named) const;

    std::string name_;
    mutable std::once_flag found_;
    mutable const OperatorRules* rules_ = nullptr;
};

/// What the rule files add to the facts and the field rules of the tools that are code.
Tool ruleFilesTool();

} // namespace mainstay
