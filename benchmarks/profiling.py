"""Shows where the time goes: `python -m benchmarks.profiling [GAME [playouts|plain|search|solve]]`.

It samples with perf, or where that cannot run, counts instructions with valgrind's callgrind.
"""

import re
import shutil
import subprocess
import sys
import tempfile

WORK = {
    "playouts": "deckfish.playouts(game, 100 * size, threads=1)",
    "plain": "deckfish.analyze(position, iterations=100 * size, threads=1, plain=True)",
    "search": "deckfish.analyze(position, iterations=100 * size, threads=1)",
    "solve": "deckfish.solve(position, time=2)",
}
PROGRAM = """
import deckfish
game, size = {game!r}, {size}
position = deckfish.load_position(deckfish.registry.rules_of(game).data / "position.yaml")
{work}
"""
SHOWN = 25


def output_of(*command):
    return subprocess.run(command, check=True, capture_output=True, text=True).stdout


def profile(game, work, data):
    def program(size):
        return sys.executable, "-c", PROGRAM.format(game=game, size=size, work=WORK[work])

    perf = ("perf", "record", "-e", "cpu-clock", "-o", data)
    if shutil.which("perf") and not subprocess.run([*perf, "true"], check=False, capture_output=True).returncode:
        output_of(*perf, *program(2000))
        return output_of("perf", "report", "-i", data, "--stdio", "--quiet", "--sort", "symbol")
    if not shutil.which("valgrind"):
        sys.exit("Install perf or valgrind to see a profile.")
    output_of("valgrind", "--tool=callgrind", f"--callgrind-out-file={data}", *program(200))
    return "\n".join(re.findall(r"^ *[\d,]+ \(.*", output_of("callgrind_annotate", data), re.M))


def main(game="buddyfight", work="search"):
    if work not in WORK:
        sys.exit(f"Choose the work from: {', '.join(WORK)}.")
    with tempfile.TemporaryDirectory() as folder:
        lines = profile(game, work, f"{folder}/profile").strip("\n").split("\n")
    print("\n".join(re.sub(r"__pyx_\w+?_7_native_\d+|[ -]+$", "", line).rstrip()[:120] for line in lines[:SHOWN]))


if __name__ == "__main__":
    main(*sys.argv[1:3])
