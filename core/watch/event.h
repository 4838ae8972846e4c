#pragma once

#include "core/document/metadata.h"

namespace mainstay {

struct Event {
    /// `Generic` does not come from the server: it is raised by the program, to have an object looked at.
    enum class Type { Create, Update, Delete, Generic };

    Type type = Type::Generic;
    /// For a deletion, its last known state. `object->object` is the whole object if the watch asked for that.
    MetadataPtr object;
    /// For an update, its state before.
    MetadataPtr old{};
};

/// Receives events on the connection's thread, so it must not block. An error is reported, and the watch goes on.
class EventHandler {
public:
    EventHandler() = default;
    virtual ~EventHandler() = default;
    Q_DISABLE_COPY_MOVE(EventHandler)

    virtual Result<> onCreate(const MetadataPtr& /*object*/) { return {}; }
    virtual Result<> onUpdate(const MetadataPtr& /*old*/, const MetadataPtr& /*object*/) { return {}; }
    virtual Result<> onDelete(const MetadataPtr& /*object*/) { return {}; }
    virtual Result<> onGeneric(const MetadataPtr& /*object*/) { return {}; }
};

/// The same as plain functions. Any may be left out.
struct HandlerFunctions {
    std::function<Result<>(const MetadataPtr&)> onCreate{};
    std::function<Result<>(const MetadataPtr& old, const MetadataPtr&)> onUpdate{};
    std::function<Result<>(const MetadataPtr&)> onDelete{};
    std::function<Result<>(const MetadataPtr&)> onGeneric{};
};

using Handler = std::function<Result<>(const Event&)>;
Handler handlerFrom(HandlerFunctions functions);
Handler handlerFrom(const std::shared_ptr<EventHandler>& object);

} // namespace mainstay
