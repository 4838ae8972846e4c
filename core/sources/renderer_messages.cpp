#include "core/sources/renderer_messages.h"

#include "core/base/files.h"
#include "core/base/limits.h"
#include "core/document/yaml_reader.h"

#include <QDir>
#include <QRegularExpression>

namespace mainstay {
namespace {

const QRegularExpression& separators() {
    static const QRegularExpression kSeparators(R"([\s"'`,\[\]{}\x{FFFD}]+)");
    return kSeparators;
}

qsizetype indentOf(const QString& line) {
    static const QRegularExpression kContent(R"([^\s-])");
    return line.indexOf(kContent);
}

} // namespace

void InputSecrets::addValues(const QString& text) {
    constexpr qsizetype kDistinctiveLength = 4;
    static const QRegularExpression kKey(R"re((^|[\[{,])[\s-]*"?[\w.-]+"?(:\s|:$|:(?=")|=(?!=|\s|$)))re",
                                         QRegularExpression::MultilineOption);
    static const QRegularExpression kMarks(R"(^[*&!]+)");
    static const QRegularExpression kFirstKey(R"re(^[\s"'-]*[\w.-]+"?(:\s|=)[\s"']*|[\s"']+$)re");
    QStringList words = QString(text).replace(kKey, " ").split(separators(), Qt::SkipEmptyParts);
    // A value may also consist of short words.
    for (QString line : text.split('\n')) {
        if (!line.trimmed().endsWith(':'))
            words << line.remove(kFirstKey).trimmed();
    }
    for (QString& word : words) {
        if (word.remove(kMarks).size() >= kDistinctiveLength)
            words_ << word << qs(toBase64(word.toStdString()));
    }
}

void InputSecrets::addManifests(const QString& text) {
    static const QRegularExpression kValues(R"re(\b(data|stringData|literals|value)"?\s*:)re");
    static const QRegularExpression kSensitive(
        R"re((passw(or)?d|token|secret|credentials?|(api|private|access)_?key)"?\s*[:=])re",
        QRegularExpression::CaseInsensitiveOption);
    const bool hasSecrets = text.contains("secret", Qt::CaseInsensitive);
    // While this is set, the lines that stand deeper belong to a value.
    std::optional<qsizetype> depth;
    for (const QString& line : text.split('\n')) {
        const qsizetype indent = indentOf(line);
        if (depth && (indent < 0 || indent > *depth)) {
            addValues(line);
            continue;
        }
        auto key = kValues.match(hasSecrets ? line : QString());
        if (!key.hasMatch())
            key = kSensitive.match(line);
        depth = key.hasMatch() ? std::optional(indent) : std::nullopt;
        if (depth)
            addValues(line.mid(key.capturedEnd()));
    }
}

void InputSecrets::addKustomization(const QString& folder) {
    const auto read = [](const QString& path) { return qs(readFile(path, limits::kManifestBytes).value_or("")); };
    for (const QFileInfo& file : QDir(folder).entryInfoList({"kustomization.y*ml", "Kustomization"}, QDir::Files)) {
        if (visited_.contains(file.canonicalFilePath()))
            continue;
        visited_ << file.canonicalFilePath();
        const QString kustomization = read(file.filePath());
        addManifests(kustomization);
        const Json parsed = parseOneDocument(kustomization.toStdString(), {}).value_or(Json());
        for (const Json& generator : listAt(parsed, {"secretGenerator"})) {
            for (const Json& source : {at(generator, {"envs"}), at(generator, {"files"}), at(generator, {"env"})}) {
                for (const Json& name : source)
                    addValues(read(QDir(folder).filePath(qs(textAt(name, {})).section('=', -1))));
            }
            for (const auto& literal : stringsAt(generator, {"literals"}))
                addValues(qs(literal));
        }
        for (const QString& word : kustomization.split(separators(), Qt::SkipEmptyParts)) {
            const QFileInfo named(QDir(folder), word.section('=', -1));
            if (named.isDir())
                addKustomization(named.filePath());
            else if (named.isFile())
                addManifests(read(named.filePath()));
        }
    }
}

QString InputSecrets::conceal(QString message) const {
    // What it quotes may come from a remote base, or from a value that it has just made.
    InputSecrets all = *this;
    all.addManifests(QString(message).replace("\\n", "\n").replace("\\\"", "\""));
    QStringList words(all.words_.begin(), all.words_.end());
    std::ranges::sort(words, std::greater(), &QString::size);
    for (const QString& word : words)
        message.replace(word, "***");
    static const QRegularExpression kBytes(R"(\[\d+( \d+){3,}\])");
    static const QRegularExpression kGoMap(R"(\b(data|stringData):map\[[^\]]*\])");
    return message.replace(kBytes, "***").replace(kGoMap, "\\1:***");
}

} // namespace mainstay
