# Sourced by the lab's scripts, inside a container.
set -euo pipefail

# wait_for COMMAND...: repeat it until it succeeds, for at most 90 seconds.
wait_for() {
    local deadline=$((SECONDS + 90)) output
    until output=$("$@" 2>&1); do
        if ((SECONDS > deadline)); then
            echo "gave up waiting for: $*"$'\n'"$output" >&2
            return 1
        fi
        sleep 0.25
    done
}

# daemon COMMAND...: start a program that backgrounds itself, with the bare environment that init would give it.
daemon() {
    env -i PATH="$PATH" setsid --wait "$@" </dev/null >>/var/log/lab.log 2>&1 || {
        cat /var/log/lab.log >&2
        return 1
    }
}

# as_alice COMMAND...: not through su or sudo, which would look up the host's name.
as_alice() {
    setpriv --reuid alice --regid alice --init-groups --reset-env env --chdir /home/alice "$@"
}

# remove_packages PACKAGE...: delete their files, which is seconds quicker than dpkg.
remove_packages() {
    dpkg --listfiles "$@" | grep '^/' | xargs -d '\n' sh -c 'find "$@" -maxdepth 0 ! -xtype d -delete' sh 2>/dev/null || true
}

# install_standin PRODUCT [OPTION...]
install_standin() {
    python3 /mnt/standins/install.py "$@" --server head
}
