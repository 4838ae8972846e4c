#include "app/cli/commands.h"
#include "core/base/files.h"
#include "core/base/limits.h"
#include "core/document/object.h"
#include "core/document/yaml_reader.h"
#include "core/report/plan_json.h"

namespace mainstay::cli {
namespace {

Result<Json> readDocument(const Arguments& args, const std::string& path) {
    const std::string text = TRY(readFile(qs(path), limits::kManifestBytes));
    // A patch or a document may be any JSON value, null included.
    auto json = parseJson(text);
    Json document = TRY(json ? std::move(json) : parseOneDocument(text, qs(path)));
    const auto holdsValues = [&](const Json& item) {
        return isSecret(item) || textAt(document, {"kind"}) == "SecretList";
    };
    if (!args.values.has("show-secrets") && std::ranges::any_of(listAt(document, {"items"}), holdsValues))
        return refused(
            Tr::tr(
                "%1 is a list of Secrets, whose values would be printed. Give one Secret, or pass --show-secrets."),
            path);
    return document;
}

SecretMask maskFor(const Arguments& args, std::initializer_list<const Json*> sides) {
    SecretMask mask(args.values.has("show-secrets") ? std::initializer_list<const Json*>() : sides);
    if (mask.isActive())
        inform(Tr::tr("The Secret's values are masked. Pass --show-secrets to print them."));
    return mask;
}

} // namespace

Result<int> runPatchCreate(Invocation& invocation) {
    TRY(invocation.requireOutput());
    const Arguments& args = invocation.args;
    const Json current = TRY(readDocument(args, args.values.text("current")));
    const Json desired = TRY(readDocument(args, args.values.text("desired")));
    const Json original =
        args.values.text("original").empty() ? Json() : TRY(readDocument(args, args.values.text("original")));
    const Patcher patcher(*patchTypeNamed(args.values.text("type", "auto")));
    const PatchRequest request{.ignore = TRY(parseFieldPaths(args.values.list("ignore")))};
    const Patching patching =
        TRY(args.values.text("original").empty() ? patcher.twoWay(current, desired, request)
                                                 : patcher.threeWay(original, current, desired, request));
    if (patching.patches.empty()) {
        printJson(patcher.defaultType() == PatchType::JsonPatch ? Json::array() : Json::object());
        return kDone;
    }
    if (patching.patches.size() > 1)
        inform(
            Tr::tr("An apply cannot remove the fields of other managers. Use the type json to remove those too."),
            Style::Warning);
    if (patcher.defaultType() == PatchType::Auto)
        inform(say(Tr::tr("The patch is of the type %1."), patchTypeName(patching.patches.back().type)));
    printJson(*maskedBody(patching.patches.back(), maskFor(args, {&original, &current, &desired})));
    return kDone;
}

Result<int> runPatchApply(Invocation& invocation) {
    TRY(invocation.requireOutput());
    const Arguments& args = invocation.args;
    const Json current = TRY(readDocument(args, args.values.text("current")));
    const Patch patch{*patchTypeNamed(args.values.text("type", "auto")),
                      share(TRY(readDocument(args, args.values.text("patch")))), Management::of(current).manager};
    const JsonPtr result = share(TRY(
        about(qs(args.values.text("patch")), Patcher::applyLocally(current, patch, Schema::builtinFor(current)))));
    printJson(*maskFor(args, {&current, result.get()}).object(result));
    return kDone;
}

} // namespace mainstay::cli
