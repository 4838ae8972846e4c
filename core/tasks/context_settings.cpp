#include "core/tasks/context_settings.h"

#include "core/document/schema.h"

namespace mainstay {

Result<> checkExcludedKinds(const Strings& before, const Strings& after,
                            const std::function<Result<CatalogPtr>()>& served) {
    const Catalog builtin(builtinKinds());
    for (const std::string& kind : after) {
        if (!contains(before, kind) && !builtin.resolve(kind))
            TRY(TRY(about(say(Tr::tr("Only the cluster can tell whether it has the kind %1"), kind), served()))
                    ->resolve(kind));
    }
    return {};
}

} // namespace mainstay
