#include "core/document/lasting.h"

#include "core/base/tr.h"

#include <array>
#include <utility>

namespace mainstay {

std::string_view lastingName(Lasting lasting) {
    constexpr std::array kNames{"kept", "until-next-change", "unknown", "blocks-upgrade", "reverted"};
    return kNames.at(std::to_underlying(lasting));
}

QString lastingLabel(Lasting lasting) {
    switch (lasting) {
    case Lasting::Kept: return Tr::tr("will last");
    case Lasting::UntilNextChange: return Tr::tr("until the next change");
    case Lasting::BlocksUpgrade: return Tr::tr("blocks an upgrade");
    case Lasting::Reverted: return Tr::tr("will be reverted");
    case Lasting::Unknown: break;
    }
    return Tr::tr("may not last");
}

} // namespace mainstay
