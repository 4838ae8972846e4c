#include <QApplication>
#include <QMainWindow>

namespace {

class EmptyWindow : public QMainWindow {
protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QMetaObject::invokeMethod(this, [] { qInfo("painted"); }, Qt::QueuedConnection);
    }
};

} // namespace

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    EmptyWindow window;
    window.resize(1400, 820);
    window.show();
    return QApplication::exec();
}
