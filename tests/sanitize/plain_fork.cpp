// QProcess starts a program with a clone that shares memory. ThreadSanitizer takes that for a fork, and from then
// on no longer sees the parent's locks. Linked into its builds, this gives QProcess a real fork instead.
#include <sys/syscall.h>
#include <unistd.h>

extern "C" int clone(int (*start)(void*), void* /*stack*/, int /*flags*/, void* argument, int* pidfd) {
    const pid_t child = fork();
    if (child == 0)
        _exit(start(argument));
    if (child > 0)
        *pidfd = static_cast<int>(syscall(SYS_pidfd_open, child, 0));
    return child;
}
