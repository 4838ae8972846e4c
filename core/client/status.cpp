#include "core/client/status.h"

#include "core/base/limits.h"

#include "core/client/protobuf.h"

namespace mainstay {
namespace {

ErrorKind errorKindOf(std::int64_t code) {
    switch (code) {
    case 401: return ErrorKind::SignIn;
    case 403: return ErrorKind::Forbidden;
    case 404: return ErrorKind::NotFound;
    case 405:
    case 406:
    case 415: return ErrorKind::Unsupported;
    case 409: return ErrorKind::Conflict;
    case 410: return ErrorKind::Gone;
    case 400:
    case 413:
    case 422: return ErrorKind::Rejected;
    case 429: return ErrorKind::Throttled;
    default: return ErrorKind::Server;
    }
}

} // namespace

Error errorFromStatus(const Json& status) {
    constexpr qsizetype kLongestMessage = 4000;
    Error error{errorKindOf(integerAt(status, {"code"})), qs(textAt(status, {"message"})),
                textAt(status, {"reason"})};
    // Before the unknown field's name, the server quotes the whole object.
    if (const auto cause = error.message.lastIndexOf("strict decoding error: "); cause > 0)
        error.message.remove(0, cause);
    if (error.message.size() > kLongestMessage)
        error.message =
            error.message.left(kLongestMessage / 2) + " [...] " + error.message.right(kLongestMessage / 2);
    if (error.kind == ErrorKind::SignIn)
        error.message = Tr::tr("The server refused the login (401 Unauthorized). Sign in again, or check this "
                               "context's user in the kubeconfig.");
    else if (error.message.isEmpty())
        error.message = say(Tr::tr("The server answered with status %1."), integerAt(status, {"code"}));
    return error;
}

Error errorFromResponse(const HttpResponse& response) {
    Json status = response.contentType.starts_with(kProtobuf) ? decodeProtobufStatus(response.body)
                                                              : parseJson(response.body).value_or(Json());
    if (textAt(status, {"kind"}) != "Status") {
        status = Json::object();
        if (response.contentType.starts_with("text/plain") && !trimmed(response.body).empty())
            status["message"] =
                std::to_string(response.status) + " " + std::string(trimmed(response.body).substr(0, 300));
    }
    status["code"] = response.status;
    return errorFromStatus(status);
}

Failure undecodable() {
    return fail(ErrorKind::Server, Tr::tr("The server's answer cannot be decoded."));
}

Failure answerTooLarge(std::size_t limit) {
    return fail(ErrorKind::Server, Tr::tr("The server's answer is larger than the limit of %1 MiB."),
                limit / limits::kMiB);
}

Failure objectTooLarge() {
    return fail(ErrorKind::Server, Tr::tr("The server sent an object larger than the limit of %1 MiB."),
                limits::kFrameBytes / limits::kMiB);
}

} // namespace mainstay
