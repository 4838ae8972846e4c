#include "app/common/keychain.h"

#include "core/base/files.h"

#include <QFile>

// In keyed-mainstay, a file stands in for the system keychain. While "locked" lies beside it, it answers as a
// keyring does whose prompt is dismissed when a key is read, and accepted when one is written.

namespace mainstay {
namespace {

class FileKeychain : public KeyStore {
public:
    Result<std::optional<std::string>> readKey() override {
        if (isAbsent(path_) || !isAbsent(configFolder() + "/locked"))
            return std::nullopt;
        return TRY(readFile(path_, limits::kConfigBytes));
    }

    Result<> writeKey(const std::string& key) override {
        TRY(makePrivateFolder(configFolder()));
        QFile::remove(configFolder() + "/locked");
        return writeFile(path_, key);
    }

private:
    QString path_ = configFolder() + "/key";
};

} // namespace

std::shared_ptr<Journal> openUserJournal() {
    return std::make_shared<Journal>(dataFolder(), std::make_shared<FileKeychain>());
}

} // namespace mainstay
