"""Builds `deckfish._native` from `fastcore/` and `search/`. A rebuild redoes only what changed."""

import multiprocessing
import os
import sys
from pathlib import Path

from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext

ROOT = Path(__file__).parent.resolve()
BUILT_FROM = {"relay": "vanguard"}  # one rule set, compiled at two widths
# The largest come first, so that no core is left to finish one alone.
GAMES = sorted(
    (path.parent.name for path in ROOT.glob("fastcore/*/rules.pyx")),
    key=lambda game: -sum(path.stat().st_size for path in ROOT.glob(f"fastcore/{BUILT_FROM.get(game, game)}/*.p*")),
)
SANITIZE = os.environ.get("DECKFISH_SANITIZE") == "1"
WORK = Path("build", "sanitize" if SANITIZE else "release")
GENERATED = Path("build", "generated")

SANITIZERS = ["-fsanitize=address,undefined", "-fno-sanitize-recover=all"]
# Without fused multiply-adds, a seeded search gives the same result on every architecture.
RELEASE = ["-O3", "-g0", "-fno-math-errno", "-ffp-contract=off", "-fvisibility=hidden"]
UNUSED = "-Wno-unused-function"  # each game includes the whole effect machine, and uses a part
COMPILE = ["-O1", "-g1", UNUSED, *SANITIZERS] if SANITIZE else [*RELEASE, UNUSED]
# GCC stops inlining once a module has grown by a share, which a large rule set uses up on its rare paths.
ROOMY = {"vanguard", "relay"}
INLINING = ["--param=inline-unit-growth=200"] if sys.platform == "linux" and not SANITIZE else []
DIRECTIVES = {"language_level": 3, "cdivision": True, "boundscheck": SANITIZE, "wraparound": False}


def native(name: str, source: Path) -> Extension:
    link = SANITIZERS if SANITIZE else []
    return Extension(f"deckfish._native.{name}", [str(source)], extra_compile_args=[*COMPILE], extra_link_args=link)


def generate(game: str, extension: Extension) -> None:
    """Write the game's struct declarations, and compile its Numba move generator if it is stale."""
    from fastcore import toolchain

    toolchain.write_layout(game, GENERATED / f"{game}_layout.pxi")
    target = GENERATED / f"{game}_moves.o"
    sources = [
        path
        for folder in (".", "effects", game, BUILT_FROM.get(game, game))
        for path in Path("fastcore", folder).glob("*.py")
    ]
    if not target.exists() or target.stat().st_mtime < max(path.stat().st_mtime for path in sources):
        toolchain.write_generator(game, target)
    extension.extra_objects.append(str(target))
    extension.depends.append(str(target))


def translate(extension: Extension) -> None:
    """Bring the extension's C source up to date, and make that its source."""
    from Cython.Build import cythonize

    if (name := extension.name.rpartition(".")[2]) in GAMES:
        generate(name, extension)
    (compiled,) = cythonize(
        extension, build_dir=str(WORK), include_path=[".", str(GENERATED)], compiler_directives=DIRECTIVES
    )
    extension.sources = compiled.sources


def translate_on_all_cores(extensions: list[Extension]) -> None:
    """Only the files are kept. The workers are forked, since a build tool may run this file under no module's name."""
    context = multiprocessing.get_context("fork")
    queue: multiprocessing.SimpleQueue[int | None] = context.SimpleQueue()

    def work() -> None:
        for index in iter(queue.get, None):
            translate(extensions[index])

    workers = [context.Process(target=work) for _ in range(min(os.cpu_count() or 1, len(GAMES)))]
    for job in (*range(len(extensions)), *[None] * len(workers)):
        queue.put(job)
    for worker in workers:
        worker.start()
    for worker in workers:
        worker.join()
    if any(worker.exitcode for worker in workers):
        sys.exit("error: the native sources could not be generated; see above.")


class BuildNative(build_ext):
    """Generates and cythonizes when a build is asked for, so that making an sdist needs neither."""

    def run(self) -> None:
        sys.path.insert(0, str(ROOT))
        from fastcore.toolchain import COMPILER_FLAGS

        GENERATED.mkdir(parents=True, exist_ok=True)
        if sys.platform == "linux":  # elsewhere a fork is not safe
            translate_on_all_cores(self.extensions)
        for extension in self.extensions:
            translate(extension)
            name = extension.name.rpartition(".")[2]
            if name in ROOMY:
                extension.extra_compile_args += INLINING
            if name != "cpu":
                extension.extra_compile_args += COMPILER_FLAGS
        if self.inplace:
            # An editable install would build in a new folder each time.
            self.build_lib, self.build_temp = str(WORK / "lib"), str(WORK / "temp")
        self.parallel = self.parallel or os.cpu_count()
        super().run()


setup(
    ext_modules=[
        *(native(game, Path("fastcore", game, "rules.pyx")) for game in GAMES),
        *(native(path.stem, path) for folder in ("fastcore", "search") for path in sorted(Path(folder).glob("*.pyx"))),
    ],
    cmdclass={"build_ext": BuildNative},
)
