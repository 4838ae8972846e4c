#pragma once

#include "core/patch/change.h"
#include "core/patch/field_managers.h"

namespace mainstay {

/// Names the autoscaler of the object at hand, if it has one. It is asked only when replicas differ.
using AutoscalerLookup = std::function<std::optional<std::string>()>;

/// A tool's word on whose job it is to set a field. `writer` is the manager that did.
using FieldRule =
    std::function<std::optional<std::string>(const Json& live, const Change& change, const std::string& writer)>;
/// core/tools/registry.cpp defines it.
const std::vector<FieldRule>& toolFieldRules();

/// The controller whose job it is to set this field, if there is one. `earlier` are the changes before it.
std::optional<std::string> rightfulController(const Json& live, const Change& change, const Changes& earlier,
                                              const std::optional<FieldManager>& manager,
                                              const AutoscalerLookup& autoscaler);

/// Would the server refuse to change this field of the live object?
bool isImmutableField(const Json& live, const Schema& schema, const FieldPath& path);

} // namespace mainstay
