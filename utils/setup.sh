# What utils/demo, utils/check and .ci/run share. Source it from bash.

cd "$(dirname "${BASH_SOURCE[0]}")/.."

# With CMake 4.4, which is newer than Debian's, enough to build all of Tenon but
# the MLIR host.
base_packages=(ccache clang-22 libgtest-dev libzstd-dev lld-22 llvm-22-dev
  llvm-22-tools ninja-build python3 spirv-headers zlib1g-dev)

# install_packages <Debian package>...
install_packages() {
  if ! command -v dpkg-query >/dev/null; then
    echo "This is not Debian, so it must already have the likes of: $*" >&2
    return
  fi
  local package missing=() as_root=()
  for package; do
    [[ $(dpkg-query -W -f '${db:Status-Status}\n' "$package" 2>/dev/null) == installed* ]] ||
      missing+=("$package")
  done
  ((${#missing[@]})) || return 0
  echo "Installing ${missing[*]}" >&2
  ((EUID == 0)) || as_root=(sudo)
  "${as_root[@]}" apt-get -qq update
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get -qq install --no-install-recommends "${missing[@]}"
}

# configure [<CMake option>...]
configure() {
  CC=${CC:-clang-22} CXX=${CXX:-clang++-22} cmake -S . -B build -G Ninja \
    --log-level=NOTICE -DCMAKE_CXX_COMPILER_LAUNCHER=ccache \
    -DCMAKE_EXE_LINKER_FLAGS=-fuse-ld=lld "$@"
}

# build [<target>...]
build() {
  # Ninja's default of two more jobs than cores only costs memory here.
  cmake --build build --parallel "${CMAKE_BUILD_PARALLEL_LEVEL:-$(nproc)}" -- "$@"
}
