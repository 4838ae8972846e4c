#include "core/patch/json_patch.h"

#include "core/base/limits.h"

namespace mainstay {
namespace {

using Pointer = Json::json_pointer;

void appendOperations(const Json& from, const Json& to, const Pointer& where, Json& operations);

void appendOperation(Json& operations, std::string_view name, const Pointer& where, const Json* value) {
    Json& operation = operations.emplace_back(Json{{"op", name}, {"path", where.to_string()}});
    if (value)
        operation["value"] = *value;
}

/// Leaves the common tail alone, so that one inserted item is one operation.
void appendListOperations(const Json& from, const Json& to, const Pointer& where, Json& operations) {
    std::size_t fromEnd = from.size();
    std::size_t toEnd = to.size();
    for (; fromEnd > 0 && toEnd > 0 && from[fromEnd - 1] == to[toEnd - 1]; --fromEnd)
        --toEnd;
    for (std::size_t index = 0; index < toEnd; ++index) {
        if (index < fromEnd)
            appendOperations(from[index], to[index], where / index, operations);
        else
            appendOperation(operations, "add", where / index, &to[index]);
    }
    for (std::size_t index = fromEnd; index > toEnd; --index)
        appendOperation(operations, "remove", where / (index - 1), nullptr);
}

void appendOperations(const Json& from, const Json& to, const Pointer& where, Json& operations) {
    if (from == to)
        return;
    if (from.is_array() && to.is_array()) {
        appendListOperations(from, to, where, operations);
    } else if (from.is_object() && to.is_object()) {
        for (const auto& [key, value] : mapAt(from, {})) {
            if (!to.contains(key))
                appendOperation(operations, "remove", where / key, nullptr);
        }
        for (const auto& [key, value] : mapAt(to, {})) {
            if (const Json* old = member(&from, key))
                appendOperations(*old, value, where / key, operations);
            else
                appendOperation(operations, "add", where / key, &value);
        }
    } else {
        appendOperation(operations, "replace", where, &to);
    }
}

/// Adds up a value's rough size in memory, and returns its height.
std::size_t weigh(const Json& value, std::size_t& bytes) {
    constexpr std::size_t kNodeBytes = 64;
    bytes += kNodeBytes + textAt(value, {}).size();
    std::size_t height = 0;
    if (value.is_structured()) {
        for (const Json& child : value)
            height = std::max(height, 1 + weigh(child, bytes));
    }
    return height;
}

/// Guards what the library does not: it aborts on a scalar parent, and lets copies grow without bound.
Result<> applyOperation(Json& document, const Json& operation, std::size_t& copiedBytes) {
    const auto& name = textAt(operation, {"op"});
    if (!at(operation, {"path"}).is_string())
        return invalid(Tr::tr("It has no path."));
    const std::string& path = textAt(operation, {"path"});
    const Pointer where(path);
    const bool takesFrom = name == "move" || name == "copy";
    if (takesFrom && !at(operation, {"from"}).is_string())
        return invalid(Tr::tr("It has no \"from\"."));
    const Pointer from(textAt(operation, {"from"}));
    if (name == "test") {
        if (document.at(where) != operation.at("value"))
            return invalid(Tr::tr("The test failed."));
        return {};
    }
    if (name == "remove" || name == "replace")
        std::ignore = document.at(where);
    if (!takesFrom && name != "add" && name != "replace") {
        document.patch_inplace(Json::array({operation}));
        return {};
    }

    Json value = takesFrom ? document.at(from) : operation.at("value");
    if (weigh(value, copiedBytes) + static_cast<std::size_t>(std::ranges::count(path, '/')) > limits::kNesting)
        return invalid(Tr::tr("Nested deeper than the limit of %1 levels."), limits::kNesting);
    if (copiedBytes > limits::kManifestBytes)
        return invalid(Tr::tr("The result grows past the limit of %1 MiB."), limits::kManifestBytes / limits::kMiB);
    if (name == "move" && path.starts_with(from.to_string() + "/"))
        return invalid(Tr::tr("A value cannot move into itself."));
    if (name == "move" && !from.empty())
        document.patch_inplace(Json::array({{{"op", "remove"}, {"path", from.to_string()}}}));
    if (!where.empty() && !document.at(where.parent_pointer()).is_structured())
        return invalid(Tr::tr("Its path leads through a value that is neither a map nor a list."));
    document.patch_inplace(
        Json::array({{{"op", takesFrom ? "add" : name}, {"path", path}, {"value", std::move(value)}}}));
    return {};
}

} // namespace

Json createJsonPatch(const Json& from, const Json& to) {
    Json operations = Json::array();
    appendOperations(from, to, Pointer(), operations);
    return operations;
}

Result<Json> applyJsonPatch(Json document, const Json& operations) {
    if (!operations.is_array())
        return invalid(Tr::tr("A JSON Patch is a list of operations."));
    if (operations.size() > limits::kPatchOperations)
        return invalid(Tr::tr("A JSON Patch may hold at most %1 operations."), limits::kPatchOperations);
    std::size_t copiedBytes = 0;
    int number = 0;
    for (const Json& operation : operations) {
        const QString subject =
            say(Tr::tr("Operation %1 (%2 %3)"), ++number, textAt(operation, {"op"}), textAt(operation, {"path"}));
        try {
            TRY(about(subject, applyOperation(document, operation, copiedBytes)));
        } catch (const Json::exception& error) {
            return invalid("%1: %2", subject, qs(error.what()).section("] ", 1));
        }
    }
    return document;
}

Json createMergePatch(const Json& from, const Json& to) {
    if (!from.is_object() || !to.is_object())
        return to;
    Json patch = Json::object();
    for (const auto& [key, value] : mapAt(from, {})) {
        if (!to.contains(key))
            patch[key] = nullptr;
    }
    for (const auto& [key, value] : mapAt(to, {})) {
        const Json* old = member(&from, key);
        if (!old || *old != value)
            patch[key] = old ? createMergePatch(*old, value) : value;
    }
    return patch;
}

Json applyMergePatch(Json document, const Json& patch) {
    document.merge_patch(patch);
    return document;
}

} // namespace mainstay
