#include "core/watch/event.h"

namespace mainstay {

Handler handlerFrom(HandlerFunctions functions) {
    return [functions = std::move(functions)](const Event& event) -> Result<> {
        if (event.type == Event::Type::Update)
            return functions.onUpdate ? functions.onUpdate(event.old, event.object) : Result<>();
        const auto& function = event.type == Event::Type::Create   ? functions.onCreate
                               : event.type == Event::Type::Delete ? functions.onDelete
                                                                   : functions.onGeneric;
        return function ? function(event.object) : Result<>();
    };
}

Handler handlerFrom(const std::shared_ptr<EventHandler>& object) {
    return handlerFrom(HandlerFunctions{
        std::bind_front(&EventHandler::onCreate, object), std::bind_front(&EventHandler::onUpdate, object),
        std::bind_front(&EventHandler::onDelete, object), std::bind_front(&EventHandler::onGeneric, object)});
}

} // namespace mainstay
