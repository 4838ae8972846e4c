#!/bin/sh
# The start of every login plugin in the tests. It counts its launches in n.
echo >>"$0.launches"
n=$(wc -l <"$0.launches")
export n

# reply STATUS
reply() { printf '{"apiVersion":"client.authentication.k8s.io/%s","kind":"ExecCredential","status":%s}' "${VERSION:-v1}" "$1"; }
# grant TOKEN [EXPIRY]
grant() { reply "{\"token\":\"$1\"${2:+,\"expirationTimestamp\":\"$2\"}}"; }
