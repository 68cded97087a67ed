import os
import shlex
import sys

import lit.formats

# lit defines `config` before it runs this file.
config = globals()["config"]

config.name = "Tenon"
config.test_format = lit.formats.ShTest()
config.suffixes = [".td", ".mlir", ".test"]
config.excludes = ["Inputs"]
config.test_source_root = os.path.join(config.source_dir, "test")
config.test_exec_root = os.path.join(config.build_dir, "test")

config.environment["PATH"] = os.pathsep.join([
    os.path.join(config.build_dir, "bin"),
    os.path.join(config.build_dir, "test", "bin"),
    config.llvm_tools_dir,
    os.environ["PATH"]])
# These reach the users' projects that tests build.
config.environment["CXX"] = config.cxx
config.environment["CXXFLAGS"] = config.cxx_flags
config.environment["CMAKE_CXX_COMPILER_LAUNCHER"] = config.cxx_launcher
for name in "HOME", "CCACHE_DIR":
    if name in os.environ:
        config.environment[name] = os.environ[name]

includes = shlex.join(["-I" + os.path.join(config.source_dir, "include"),
                       "-I" + config.llvm_include_dir])
config.substitutions += [
    ("%tblgen", "tenon-tblgen " + includes),
    ("%includes", includes),
    ("%cmake", shlex.quote(config.cmake)),
    ("%cpack", shlex.quote(config.cpack)),
    ("%mlir_dir", shlex.quote(config.mlir_dir)),
    ("%cxx", shlex.quote(config.cxx)),
    ("%python", shlex.quote(sys.executable)),
    ("%build_dir", shlex.quote(config.build_dir)),
    ("%root", shlex.quote(config.source_dir)),
]

if "-fsanitize=address" in config.cxx_flags:
    config.available_features.add("asan")
    # LLVM's own libraries are not built with it, so they unpoison nothing.
    config.environment["ASAN_OPTIONS"] = "allow_user_poisoning=0"

if config.has_mlir:
    config.available_features.add("mlir")
