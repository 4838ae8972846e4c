#pragma once

#include "core/document/field_path.h"
#include "core/document/metadata.h"
#include "core/document/pattern.h"

#include <QCryptographicHash>
#include <QRegularExpression>

namespace mainstay {

/// The owner that a member's marks name: by `id` if that is not empty, and else by `key`.
struct MarkedOwner {
    ObjectKey key;
    std::string id{};
};

/// Text in which `{name}`, `{namespace}`, `{kind}`, `{group}`, `{id}` and `*` stand for something.
class MarkText {
public:
    static Result<MarkText> parse(std::string text);

    [[nodiscard]] const std::string& text() const { return text_; }
    /// All before the first placeholder.
    [[nodiscard]] std::string_view prefix() const {
        return std::string_view(text_).substr(0, text_.find_first_of("{*"));
    }
    [[nodiscard]] bool has(std::string_view placeholder) const { return text_.contains(placeholder); }
    /// Copies into `owner` what stands for the placeholders.
    bool read(std::string_view text, MarkedOwner& owner) const;
    [[nodiscard]] std::string writtenFor(const Metadata& owner) const;

private:
    std::string text_;
    QRegularExpression pattern_;
};

/// One way in which an operator says whose an object is, other than by an owner reference.
struct Mark {
    using Entries = std::vector<std::pair<MarkText, MarkText>>;
    struct Hash {
        QCryptographicHash::Algorithm algorithm;
        MarkText text;
    };

    std::string group{};
    /// Empty where the marks give it, or a category does.
    std::string kind{};
    std::string category{};
    std::string version = "v1";
    Entries labels{};
    Entries annotations{};
    /// How an id follows from its owner, where members bear one.
    std::string idLabel{};
    std::optional<Hash> idHash{};
    std::optional<FieldPath> listedIn{};
    KindPatterns on{};
    KindPatterns notOn{};

    [[nodiscard]] bool has(std::string_view placeholder) const;
    [[nodiscard]] bool isFor(const Kind& member) const;
    [[nodiscard]] bool isOwnedBy(const Kind& owner) const;
    [[nodiscard]] std::optional<MarkedOwner> readFrom(const Metadata& member) const;
    /// Empty if it has none.
    [[nodiscard]] std::string idOf(const Metadata& owner) const;
    /// The owner must have been read whole. A member that names no namespace gets the owner's.
    [[nodiscard]] std::vector<ObjectKey> listedBy(const Metadata& owner) const;
    [[nodiscard]] bool lists(const Metadata& owner, const Metadata& member) const;
};

} // namespace mainstay
