#pragma once

#include "core/client/http.h"
#include "core/document/json.h"

namespace mainstay {

/// The error that a Status object describes.
Error errorFromStatus(const Json& status);
/// The error in a response that did not succeed, whatever its body is.
Error errorFromResponse(const HttpResponse& response);

Failure undecodable();
Failure answerTooLarge(std::size_t limit);
Failure objectTooLarge();

} // namespace mainstay
