#pragma once

#include "core/workspace/frame.h"

namespace mainstay {

/// The contexts that a window has, and the frames that show them. No call blocks, and the callbacks come from other
/// threads.
class Workspace {
public:
    struct Options {
        QString kubeconfig{};
        ReadOnly readOnly = ReadOnly::No;
        std::shared_ptr<Journal> journal{};
        Settings settings{};
        Timing timing{};
        /// Further files, each read by itself.
        QStringList addedKubeconfigs{};
    };
    struct Listener {
        std::function<void(FramePtr)> onFrame;
        std::function<void(const LoopEvent&)> onLoopEvent;
    };

    Workspace(Options options, Listener listener);
    ~Workspace();
    Q_DISABLE_COPY_MOVE(Workspace)

    /// An empty name means the kubeconfig's current context. Only an open context is ever connected or signed in
    /// to.
    void open(const std::string& context);
    void close(const std::string& context);
    /// These two return the name of the new context.
    std::string openSnapshot(const QString& path);
    std::string openSandbox();
    /// Reads the kubeconfig and the settings again, and reconnects where they have changed.
    void reload();
    /// Replaces those of the options.
    void setAddedKubeconfigs(const QStringList& files);
    void setContextSettings(const std::string& context, const ContextSettings& settings);

    void setView(View view);
    [[nodiscard]] const Options& options() const { return options_; }

private:
    struct Entry {
        ContextInfo info;
        std::optional<ContextConfig> config{};
    };

    void command(std::function<void()> task);
    void runCommands();
    void readConfiguration();
    /// The kubeconfig's contexts, and then those of the added files.
    Result<std::vector<ContextConfig>> readContexts();
    void connect(Entry& entry);
    Session::Opener openerFor(const Entry& entry) const;
    std::string addLocal(std::string name, ContextInfo::Origin origin, const std::string& address);
    Entry* find(const std::string& name);
    void publish();

    Options options_;
    Listener listener_;

    std::mutex mutex_;
    std::deque<std::function<void()>> commands_;
    /// A copy of the entries, for the frames.
    Frame base_;
    /// The snapshots and the sandbox by name, including those that the command thread has yet to open.
    std::map<std::string, std::string> localAddresses_;

    // For the command thread only.
    std::vector<Entry> entries_;
    std::string current_;
    QStringList added_;
    QString problem_;

    /// Frames are freed on the thread that makes them, once the GUI thread has let go.
    std::vector<FramePtr> retired_;

    Refresher framing_;
    Steward steward_;
    Refresher commanding_;
};

} // namespace mainstay
