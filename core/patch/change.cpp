#include "core/patch/change.h"

namespace mainstay {

std::string_view className(ChangeClass type) {
    constexpr std::array kNames{"update", "drift", "conflict", "extra", "controlled"};
    return kNames.at(std::to_underlying(type));
}

QString classLabel(ChangeClass type) {
    switch (type) {
    case ChangeClass::Update: return Tr::tr("update");
    case ChangeClass::Drift: return Tr::tr("drift");
    case ChangeClass::Conflict: return Tr::tr("conflict");
    case ChangeClass::Extra: return Tr::tr("extra");
    case ChangeClass::Controlled: break;
    }
    return Tr::tr("controlled");
}

QString classMeaning(ChangeClass type) {
    switch (type) {
    case ChangeClass::Update: return Tr::tr("The desired value moved; the live one did not.");
    case ChangeClass::Drift: return Tr::tr("The live value moved; the desired one did not.");
    case ChangeClass::Conflict: return Tr::tr("The live and the desired value both moved, differently.");
    case ChangeClass::Extra:
        return Tr::tr("Only the live object has it. It is kept unless you choose to remove it.");
    case ChangeClass::Controlled: break;
    }
    return Tr::tr("Its rightful controller sets it. It is kept.");
}

} // namespace mainstay
