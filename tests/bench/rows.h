#pragma once

/// Each measures some rows of docs/performance.md, and prints them.
namespace mainstay::bench {

void measureTree();
void measureCustomKinds();
void measureInstallTree();
void measureSlowServers();
void measureShapes();

void measureStart();
void measureWindow();
void measureTenContexts();
void measureHome();
void measureChurn();
void measureReview();
void measureNodes();

void measureIstioDiff();
void measureLargeDiff();
void measureSnapshot();
void measureRepair();
void measureSoak();
void measureWhy();
void measureLogs();

} // namespace mainstay::bench
