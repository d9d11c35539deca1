#!/usr/bin/env bash
# other-python.sh VERSION FOLDER PIP_ARGUMENT...: a self-contained Python of that version, with those packages.
set -euo pipefail
version=$1
folder=$(realpath -m "$2")
shift 2

conda=$(command -v micromamba || command -v mamba || command -v conda) || {
    echo "Python $version comes from conda-forge, and that needs micromamba, mamba or conda on PATH." >&2
    exit 1
}
trap 'rm -rf "$folder"' ERR
rm -rf "$folder"
# A package cache for each, because make may run two of these at once.
CONDA_PKGS_DIRS=$folder.packages "$conda" create --quiet --yes --prefix "$folder" --override-channels --channel conda-forge \
    "python=$version" pip >/dev/null
rm -rf "$folder.packages"
"$folder/bin/python" -m pip install --quiet --disable-pip-version-check "$@"
