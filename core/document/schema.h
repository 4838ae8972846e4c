#pragma once

#include "core/document/field_path.h"
#include "core/document/kind.h"

namespace mainstay {

/// What OpenAPI says about one place in an object. Where it says nothing, maps merge and lists are atomic.
class Schema {
public:
    Schema() = default;

    /// Finds a kind among an OpenAPI document's `components.schemas`.
    static std::optional<Schema> find(const JsonPtr& definitions, std::string_view apiVersion,
                                      std::string_view kind);
    /// From the table compiled into the program. Any other kind gets a schema that knows only `metadata`.
    static Schema builtin(std::string_view apiVersion, std::string_view kind);
    static Schema builtinFor(const Json& object);

    [[nodiscard]] Schema field(std::string_view name) const;
    [[nodiscard]] Schema item() const;
    [[nodiscard]] Schema below(const FieldPath& path) const;

    /// The short name of a built-in type, such as "Container". Empty for anything else.
    [[nodiscard]] std::string_view typeName() const { return typeName_; }
    [[nodiscard]] bool isBuiltin() const { return !typeName_.empty(); }
    [[nodiscard]] bool isKnown() const { return type_ != nullptr; }
    /// A map with keys of the user's choosing, as opposed to a struct.
    [[nodiscard]] bool isOpenMap() const;
    /// Within a custom kind, outside its metadata.
    [[nodiscard]] bool isCustom() const { return isCustom_; }
    /// Below a place where a custom kind takes anything, as it does a chart's values.
    [[nodiscard]] bool isFreeForm() const { return isFreeForm_; }
    /// Only where the schema was read with its descriptions.
    [[nodiscard]] const std::string& description() const { return textAt(attribute("description"), {}); }
    /// "string", "array", or a built-in type's name.
    [[nodiscard]] std::string typeLabel() const {
        return isBuiltin() ? std::string(typeName_) : textAt(attribute("type"), {});
    }
    /// Does it list its fields, and not this one?
    [[nodiscard]] bool lacksField(std::string_view name) const {
        return member(type_, "properties") && !isOpenMap() && !field(name).site_ &&
               attribute("x-kubernetes-preserve-unknown-fields") != true;
    }
    [[nodiscard]] bool isQuantity() const;
    [[nodiscard]] bool isImmutable() const;
    [[nodiscard]] const Json* defaultValue() const;

    /// Takes out of a value the fields that the server would not store, and returns their places. What any
    /// of the `stored` values has, it evidently does store.
    Strings dropUnknown(Json& value, const std::vector<const Json*>& stored) const;

    /// For strategic merge patches.
    [[nodiscard]] bool hasStrategy(std::string_view strategy) const;
    [[nodiscard]] const std::string& mergeKey() const;

    /// For server-side apply.
    [[nodiscard]] bool isAtomicMap() const;
    [[nodiscard]] bool isSet() const;
    [[nodiscard]] Strings listKeys() const;

    /// Names each item of a keyed list or a set. Nothing if the list is atomic or an item lacks its key.
    [[nodiscard]] std::optional<std::vector<Segment>> identify(const Json::array_t& items) const;

private:
    Schema(JsonPtr definitions, const Json* site);
    [[nodiscard]] Schema child(const Json* site) const;
    [[nodiscard]] const Json& attribute(std::string_view name) const;

    JsonPtr definitions_;
    const Json* site_ = nullptr; ///< The property, which holds patch strategies.
    const Json* type_ = nullptr; ///< What the property refers to.
    std::string_view typeName_;
    bool holdsQuantities_ = false;
    bool isQuantity_ = false;
    bool isCustom_ = false;
    bool isFreeForm_ = false;
};

/// The kinds of a plain Kubernetes server, for work without one.
const std::vector<KindPtr>& builtinKinds();
/// Is it of another group than any of those?
bool isCustomKind(const Kind& kind);

} // namespace mainstay
