#include "core/plan/finding.h"

namespace mainstay {
namespace {

/// In the order of Code.
constexpr auto kCodeNames = std::to_array<std::string_view>({
    "volume-data",
    "secret-values",
    "foreign-fields",
    "unlisted-deletions",
    "other-owner",
    "operator-reverts",
    "release-unsettled",
    "downgrade",
    "mixed-versions",
    "needed-by-others",
    "load-balancer",
    "revision-in-use",
    "handover-risk",
    "no-node-fits",
    "unread-object",
    "unread-owner",
    "resume-deletes",
    "lease-held",
    "changed-since",
    "already-undone",
    "incomplete",
    "no-pause",
    "dangling-owner",
    "ownership-cycle",
    "installer-would-prune",
    "cannot-be-member",
    "held",
    "being-deleted",
    "read-only-owner",
    "other-version",
    "other-revision",
    "immutable-field",
    "patch-type",
    "dry-run-failed",
    "loop-cannot-start",
    "filled-since",
    "secret-keys",
    "history-lost",
    "status-lost",
    "stays-deleted",
    "stays-terminating",
    "token-reissued",
    "address-lost",
    "cannot-shrink",
    "undo-refused",

    "undo-limit",
    "left-by-loop",
    "conflict",
    "reverts-hand-edits",
    "restarts-pods",
    "replaced",
    "version-change",
    "server-warning",
    "source",
    "partial-source",
    "partly-checked",
    "unread",
    "unknown-field",
    "may-be-reverted",
    "goes-with-owner",
    "shared-objects",
    "in-use",
    "served-by-revision",
    "installer-ownership",
    "finalizer",
    "paused",
    "not-applied",
    "side-effect",
    "handover-incomplete",
    "scheduling",
});
static_assert(kCodeNames.size() == static_cast<std::size_t>(Code::Scheduling) + 1);

constexpr Code kFirstStanding = Code::DanglingOwner;
constexpr Code kFirstWarning = Code::SecretKeys;

} // namespace

std::vector<Code> allCodes() {
    std::vector<Code> codes;
    for (std::size_t index = 0; index < kCodeNames.size(); ++index)
        codes.push_back(static_cast<Code>(index));
    return codes;
}

std::string_view codeName(Code code) {
    return kCodeNames.at(std::to_underlying(code));
}

Result<Code> codeNamed(std::string_view name) {
    Strings allowable;
    for (const Code code : allCodes()) {
        if (codeName(code) == name)
            return code;
        if (isAllowable(code))
            allowable.emplace_back(codeName(code));
    }
    return invalid(Tr::tr("No finding has the code \"%1\". These can be allowed: %2"), name, join(allowable, ", "));
}

Severity severityOf(Code code) {
    return code < kFirstWarning ? Severity::Blocker : Severity::Warning;
}

std::string_view severityName(Severity severity) {
    return severity == Severity::Blocker ? "blocker" : "warning";
}

bool isAllowable(Code code) {
    return code < kFirstStanding;
}

bool hasCode(const Findings& findings, Code code) {
    return std::ranges::find(findings, code, &Finding::code) != findings.end();
}

QStringList textsOf(const Findings& findings) {
    QStringList texts;
    std::ranges::transform(findings, std::back_inserter(texts), &Finding::text);
    return texts;
}

QString withAdvice(const Finding& finding, const Advisor& advisor) {
    const QString advice = advisor ? advisor(finding) : QString();
    return advice.isEmpty() ? finding.text : finding.text + ' ' + advice;
}

Consent Consent::toAll() {
    const std::vector<Code> all = allCodes();
    return {{all.begin(), all.end()}};
}

} // namespace mainstay
