#include "core/actions/installer.h"

namespace mainstay {

const SpecEditor* specEditorFor(const Kind& kind) {
    for (const Way* way : codedWays()) {
        if (const SpecEditor* editor = way->installer() ? way->installer()->specEditor() : nullptr;
            editor && editor->edits(kind))
            return editor;
    }
    return nullptr;
}

std::string installedVersion(const FoundOwner& owner) {
    const Installer* installer = wayOf(owner.owner.via).installer();
    return installer ? installer->versionOf(owner) : "";
}

} // namespace mainstay
