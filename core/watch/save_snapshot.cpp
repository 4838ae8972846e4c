#include "core/watch/save_snapshot.h"

#include "core/client/inventory.h"
#include "core/watch/snapshot.h"

#include <QFileInfo>
#include <QSaveFile>

namespace mainstay {
namespace {

/// Secrets are listed as metadata, so that their values are never even fetched.
Result<Inventory> readForSaving(Cluster& cluster, const KindPtr& kind, const Stop& stop) {
    const Detail detail = kind->isSecret() ? Detail::Metadata : Detail::Whole;
    return takeInventory(cluster, {.detail = detail}, stop, {kind});
}

Json listMetadata(const std::vector<Gap>& gaps) {
    Json unread = Json::array();
    for (const Gap& gap : gaps)
        unread.push_back(
            {{"resource", gap.resource}, {"reason", gap.error.message.toStdString()}, {"readIn", gap.readIn}});
    return {{"snapshotVersion", std::to_string(kSnapshotVersion)}, {"unread", toJsonText(unread)}};
}

constexpr const char* kHead = R"({"apiVersion":"v1","kind":"List","items":[)";
constexpr const char* kTail = "\n],\"metadata\":";

/// A mistyped path must not cost a kubeconfig, a manifest, or a dump that has Secrets' values.
Result<> requireReplaceable(const QString& path) {
    constexpr qint64 kLongestTail = qint64{4} << 20;
    const QFileInfo target(path);
    if (!target.exists() || (target.isFile() && target.size() == 0))
        return {};
    QFile file(path);
    if (target.isFile() && file.open(QIODevice::ReadOnly) &&
        file.readLine(kLongestTail) == QByteArray(kHead) + '\n' &&
        file.seek(std::max<qint64>(0, file.size() - kLongestTail)) && file.readAll().contains(kTail))
        return {};
    return refused(Tr::tr("%1 exists, and is not a snapshot that Mainstay saved. It was not replaced."), path);
}

} // namespace

Result<std::vector<Gap>> saveSnapshot(Cluster& cluster, const QString& path, const Stop& stop) {
    const bool prints = path == "-";
    if (!prints)
        TRY(requireReplaceable(path));
    const CatalogPtr catalog = TRY(cluster.catalog(Freshness::Current, stop));
    std::vector<Gap> gaps = catalog->gaps();
    QSaveFile saved(path);
    QFile printed;
    QFileDevice& file = prints ? static_cast<QFileDevice&>(printed) : saved;
    const auto unwritable = [&] {
        return fail(ErrorKind::Io, Tr::tr("Cannot write %1: %2"), path, file.errorString());
    };
    if (prints ? !printed.open(stdout, QIODevice::WriteOnly)
               : !saved.open(QIODevice::WriteOnly) ||
                     !saved.setPermissions(QFileDevice::ReadOwner | QFileDevice::WriteOwner))
        return unwritable();
    file.write(kHead);
    std::size_t count = 0;
    for (const KindPtr& kind : catalog->watchable()) {
        auto read = readForSaving(cluster, kind, stop);
        if (!read && !contains(std::array{ErrorKind::Unreachable, ErrorKind::SignIn, ErrorKind::Cancelled},
                               read.error().kind))
            read = Inventory{.gaps = {{kind->qualifiedResource(), read.error()}}};
        const Inventory inventory = TRY(std::move(read));
        gaps.append_range(inventory.gaps);
        for (const MetadataPtr& object : inventory.objects) {
            file.write(count++ == 0 ? "\n" : ",\n");
            const std::string text = toJsonText(object->object ? *object->object : objectFrom(*object));
            file.write(prints ? printable(qs(text)).toUtf8()
                              : QByteArray::fromRawData(text.data(), std::ssize(text)));
        }
    }
    if (count == 0)
        return refused(Tr::tr("Nothing in %1 could be read, so %2 was not written."), cluster.name(), path);
    file.write((kTail + toJsonText(listMetadata(gaps)) + "}\n").c_str());
    if (!file.flush() || file.error() != QFileDevice::NoError || (!prints && !saved.commit()))
        return unwritable();
    return gaps;
}

} // namespace mainstay
