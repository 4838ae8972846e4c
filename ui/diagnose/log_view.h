#pragma once

#include "core/diagnose/logs.h"
#include "ui/common/code_view.h"
#include "ui/common/selection.h"
#include "ui/common/widgets.h"
#include "ui/diagnose/log_model.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>

namespace mainstay::ui {

/// The logs of all Pods that a node holds, merged and followed. It reads only while it is shown.
class LogView : public QWidget {
public:
    explicit LogView(QWidget* parent = nullptr);

    void setSubject(const Selection& subject);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void restart();
    void addLines(const LogModel::Batch& batch);
    void listContainers(const Strings& names);
    void showState();

    Selection subject_;
    QStringList notices_;
    bool hasReadThePast_ = false;
    QLineEdit* search_ = new QLineEdit;
    QComboBox* container_ = new QComboBox;
    QCheckBox* previous_ = new QCheckBox(Tr::tr("Previous run"));
    QCheckBox* operator_ = new QCheckBox(Tr::tr("Operator's lines"));
    QLabel* count_ = hintLabel();
    Notice* notice_ = new Notice;
    LineTable* table_ = new LineTable;
    LogModel* model_ = new LogModel(this);
    Job reading_;
};

} // namespace mainstay::ui
