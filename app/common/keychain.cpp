#include "app/common/keychain.h"

#include "core/base/concurrency.h"
#include "core/base/files.h"
#include "core/base/inbox.h"

#include <qt6keychain/keychain.h>

namespace mainstay {
namespace {

using KeyAnswer = Result<std::optional<std::string>>;

/// QtKeychain's jobs live on the main thread and need its event loop, so only other threads may ask.
class SystemKeychain : public KeyStore {
public:
    KeyAnswer readKey() override { return run({}); }
    Result<> writeKey(const std::string& key) override {
        TRY(run(key));
        return {};
    }

private:
    static Failure unavailable(const QString& why) {
        return fail(ErrorKind::Io, Tr::tr("No keychain is available: %1"), why);
    }

    static void start(const std::optional<std::string>& newKey, const std::function<void(KeyAnswer)>& done) {
        auto* writer = newKey ? new QKeychain::WritePasswordJob("Mainstay", qApp) : nullptr;
        auto* reader = newKey ? nullptr : new QKeychain::ReadPasswordJob("Mainstay", qApp);
        QKeychain::Job* job = newKey ? static_cast<QKeychain::Job*>(writer) : reader;
        job->setKey("journal-key");
        if (writer)
            writer->setTextData(qs(*newKey));
        QObject::connect(job, &QKeychain::Job::finished, job, [job, reader, done] {
            if (job->error() == QKeychain::NoError)
                done(reader ? reader->textData().toStdString() : "");
            else
                done(job->error() == QKeychain::EntryNotFound ? KeyAnswer(std::nullopt)
                                                              : unavailable(job->errorString()));
        });
        job->start();
    }

    KeyAnswer run(const std::optional<std::string>& newKey) {
#ifdef Q_OS_LINUX
        // Without a session bus there is no keychain, and asking would try to start one.
        if (qEnvironmentVariableIsEmpty("DBUS_SESSION_BUS_ADDRESS"))
            return unavailable(Tr::tr("there is no desktop session."));
#endif
        const auto promise = std::make_shared<std::promise<KeyAnswer>>();
        auto answer = promise->get_future();
        mainThread_->post(
            [=] { start(newKey, [promise](KeyAnswer result) { promise->set_value(std::move(result)); }); });
        // It may be waiting for a person to unlock it.
        for (const auto deadline = Clock::now() + std::chrono::minutes(1);
             answer.wait_for(Milliseconds(5)) != std::future_status::ready;) {
            if (Clock::now() > deadline || QCoreApplication::closingDown())
                return unavailable(Tr::tr("it did not answer."));
        }
        return answer.get();
    }

    Inbox* mainThread_ = new Inbox(qApp);
};

} // namespace

std::shared_ptr<Journal> openUserJournal() {
    return std::make_shared<Journal>(dataFolder(), std::make_shared<SystemKeychain>());
}

} // namespace mainstay
