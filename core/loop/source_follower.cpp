#include "core/loop/source_follower.h"

#include <QFile>

namespace mainstay {
namespace {

std::set<QString> filesEndingInNewline(const Source& source) {
    std::set<QString> files;
    for (const QString& path : filesOf(source)) {
        QFile file(path);
        if (file.open(QIODevice::ReadOnly) && file.size() > 0 && file.seek(file.size() - 1) && file.read(1) == "\n")
            files.insert(path);
    }
    return files;
}

} // namespace

bool looksCutShort(const Manifests& previous, const Manifests& next) {
    const std::size_t count = next.items.size();
    if (count >= previous.items.size() || count == 0)
        return count == 0 && !previous.items.empty();
    const auto sameKey = [](const Manifest& a, const Manifest& b) { return keyOf(a.object) == keyOf(b.object); };
    const bool isPrefix = std::equal(next.items.begin(), next.items.end(), previous.items.begin(), sameKey);
    const bool lostMost = 2 * count < previous.items.size() && previous.items.size() - count > 2;
    return lostMost || (isPrefix && next.items.back().object != previous.items[count - 1].object);
}

bool isSameDesiredState(const DesiredState& a, const DesiredState& b) {
    if (!a.desired || !b.desired)
        return a.desired.has_value() == b.desired.has_value();
    return a.desired->gaps == b.desired->gaps &&
           std::ranges::equal(a.desired->items, b.desired->items, {}, &Manifest::object, &Manifest::object);
}

SourceFollower::SourceFollower(Source source, std::optional<SourceFiles> alreadyRead, Now now)
    : source_(std::move(source)), now_(std::move(now)), files_(std::move(alreadyRead)),
      fileStamp_(files_ ? files_->stamp : stampOf(source_)), endedInNewline_(filesEndingInNewline(source_)) {}

Result<> SourceFollower::reload(Cluster& cluster, const FoundOwner& owner, const Stop& stop) {
    if (filesChangedAt_ || !files_) {
        filesChangedAt_.reset();
        auto read = readSourceFiles(source_, stop);
        const auto ending = filesEndingInNewline(source_);
        const bool endsMidLine = std::ranges::any_of(
            endedInNewline_, [&](const QString& path) { return QFile::exists(path) && !ending.contains(path); });
        if (read && files_ && (endsMidLine || looksCutShort(files_->manifests, read->manifests)))
            read = invalid(Tr::tr("%1 looks half-written: %2. If that is meant, start the loop again."),
                           source_.paths.join(", "),
                           endsMidLine ? Tr::tr("it ends in the middle of a line")
                                       : say(Tr::tr("it has %1 of its %2 objects, or ends inside the last"),
                                             read->manifests.items.size(), files_->manifests.items.size()));
        // The minute starts again even if the same text comes back, since its writer is still at work.
        if (!read && changedAt_)
            changedAt_ = now_();
        filesProblem_ = read ? std::nullopt : std::optional(read.error());
        files_ = TRY(std::move(read));
        endedInNewline_ = ending;
    }
    DesiredState state = TRY(loadDesiredState(cluster, &owner, *files_, stop, ProgramChoice::Matching));
    if (state_ && !isSameDesiredState(*state_, state))
        changedAt_ = now_();
    state_ = std::make_shared<const DesiredState>(std::move(state));
    return {};
}

Result<std::shared_ptr<const DesiredState>> SourceFollower::current(Cluster& cluster, const FoundOwner& owner,
                                                                    const std::string& clusterStamp,
                                                                    const Stop& stop) {
    if (const std::string stamp = stampOf(source_); std::exchange(fileStamp_, stamp) != stamp)
        filesChangedAt_ = now_();
    if (filesChangedAt_ && now_() - *filesChangedAt_ < kRest)
        return nullptr;
    if (filesProblem_ && !filesChangedAt_)
        return Failure(*filesProblem_);
    if (filesChangedAt_ || clusterStamp_ != clusterStamp) {
        clusterStamp_.reset();
        TRY(reload(cluster, owner, stop));
        clusterStamp_ = clusterStamp;
    }
    return filesChanged() ? nullptr : state_;
}

bool SourceFollower::isStillCurrent(Cluster& cluster, const FoundOwner& owner, const Stop& stop) {
    if (filesChanged())
        return false;
    const SourceFiles& known = files_.value();
    if (!known.areBuilt && state_->renderedBy.empty())
        return true;
    const auto files = known.areBuilt && !source_.paths.contains("-") ? readSourceFiles(source_, stop) : known;
    const auto state = files.and_then([&](const SourceFiles& read) {
        return loadDesiredState(cluster, &owner, read, stop, ProgramChoice::Matching);
    });
    if (state && isSameDesiredState(*state_, *state))
        return true;
    if (known.areBuilt)
        filesChangedAt_ = now_();
    clusterStamp_.reset();
    return false;
}

} // namespace mainstay
