#pragma once

#include "core/actions/installer.h"

namespace mainstay {

/// An object as an editor shows it: no status or server's metadata, and a Secret's values masked.
std::string editableYaml(const JsonPtr& object);

/// Reads the edited text back. A mask that was left alone stands for the value that it hides.
Result<Json> parseEdit(const JsonPtr& opened, const std::string& yaml);

/// Carries what changed from `opened` to `edited` over to the object as it stands now, so that another's change in
/// the meantime loses neither. Where it describes an install, it also previews what follows for the members.
Result<Plan> planEdit(Cluster& cluster, const ObjectRef& ref, const JsonPtr& opened, const Json& edited,
                      const PolicyLookup& policyOf, const ReconcileOptions& options, const Stop& stop);

} // namespace mainstay
