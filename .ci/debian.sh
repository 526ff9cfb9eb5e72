# shellcheck shell=bash
# Sourced by the scripts that need Debian's packages.

# Installs those of the packages that are missing. Needs root or sudo.
install_packages() {
    dpkg --status "$@" >/dev/null 2>&1 && return
    local as_root=(env DEBIAN_FRONTEND=noninteractive)
    ((EUID == 0)) || as_root=(sudo "${as_root[@]}")
    "${as_root[@]}" apt-get update -qq
    "${as_root[@]}" apt-get install -qq -y --no-install-recommends "$@" >/dev/null
}
