#pragma once

#include "core/base/text.h"

#include <QSet>

namespace mainstay {

/// Renderers quote their input when they fail, and that input need not be valid YAML. So its secrets are found by
/// the lines that they stand in, and masked word by word.
class InputSecrets {
public:
    /// YAML, JSON or KEY=VALUE: the values of Secrets and their generators, and of keys such as "password".
    void addManifests(const QString& text);
    /// A file of which all but the keys is secret.
    void addValues(const QString& text);
    /// Every file that a kustomization names, and those of its bases.
    void addKustomization(const QString& folder);

    [[nodiscard]] QString conceal(QString message) const;

private:
    QSet<QString> words_;
    QSet<QString> visited_;
};

} // namespace mainstay
