"""Build-time tools: a game's layout becomes Cython declarations, and its generator an object file."""

import importlib
import json
import platform
import re
from collections.abc import Iterator
from enum import IntEnum
from pathlib import Path
from types import ModuleType
from typing import Any

import numpy as np

# POPCNT and nothing newer, so that a wheel runs on any x86-64 processor since 2008.
IS_X86 = platform.machine() in ("x86_64", "AMD64")
LLVM_CPU, LLVM_FEATURES = ("x86-64", "+popcnt") if IS_X86 else ("generic", "")
COMPILER_FLAGS = ["-mpopcnt"] if IS_X86 else []


class Layout:
    """The constants, enumerations and records that a game's `layout.py` exports."""

    def __init__(self, game: ModuleType) -> None:
        self.constants: dict[str, int] = dict(getattr(game, "CONSTANTS", {}))
        self.enums: dict[str, dict[str, int]] = {}
        self.records: dict[str, np.dtype[Any]] = {}
        for module in (*game.INCLUDES, game):
            for name, value in vars(module).items():
                self._add(name, value)

    def _add(self, name: str, value: object) -> None:
        if isinstance(value, type) and issubclass(value, IntEnum) and value is not IntEnum:
            # A game's `GameStep` goes on where the machine's `Step` ends.
            members = self.enums.setdefault(name.removeprefix("Game"), {})
            members.update({member.name.lower(): int(member) for member in value})
        elif isinstance(value, np.dtype):
            self._add_record(value)
        elif isinstance(value, int) and name.isupper():
            self.constants[name] = int(value)

    def _add_record(self, dtype: np.dtype[Any]) -> None:
        for _, kind, _ in _fields(dtype):
            if kind.names:
                self._add_record(kind)
        self.records.setdefault(_type_name(dtype), dtype)

    def as_cython(self) -> str:
        """Declarations for the rules module, and `LAYOUT`, from which Python builds the same structs."""
        lines = ["cdef enum:", *(f"    {name} = {value}" for name, value in self.constants.items())]
        for name, members in self.enums.items():
            prefix = re.sub("(?<=[a-z])(?=[A-Z])", "_", name).upper()
            lines += [f"    {prefix}_{member.upper()} = {value}" for member, value in members.items()]
        for name, dtype in self.records.items():
            lines.append(f"ctypedef struct {name}:")
            for field, kind, shape in _fields(dtype):
                c_type = _type_name(kind) if kind.names else f"{kind.name}_t"
                lines.append(f"    {c_type} {field}" + "".join(f"[{length}]" for length in shape))
        for name, dtype in self.records.items():
            lines.append(f"if sizeof({name}) != {dtype.itemsize}:")
            lines.append(f"    raise ImportError('the C compiler and NumPy disagree on the size of {name}')")
        records = {
            name: [(field, _type_name(kind), shape) for field, kind, shape in _fields(dtype)]
            for name, dtype in self.records.items()
        }
        description = json.dumps({"constants": self.constants, "enums": self.enums, "records": records})
        return "\n".join([*lines, f"LAYOUT = {description!r}", ""])


def _fields(dtype: np.dtype[Any]) -> Iterator[tuple[str, np.dtype[Any], tuple[int, ...]]]:
    for name in dtype.names or ():
        yield name, dtype[name].base, dtype[name].shape


def _type_name(dtype: np.dtype[Any]) -> str:
    return str(dtype.metadata["name"]) if dtype.metadata else dtype.name


def write_layout(game: str, path: Path) -> None:
    """Write the game's declarations, leaving an unchanged file alone so that nothing is rebuilt."""
    text = Layout(importlib.import_module(f"fastcore.{game}.layout")).as_cython()
    if not path.exists() or path.read_text() != text:
        path.write_text(text)


def write_generator(game: str, path: Path) -> None:
    """Compile the game's `moves.generate` to an object file that defines `<game>_generate`."""
    import llvmlite.binding as llvm

    function = importlib.import_module(f"fastcore.{game}.moves").generate
    # Numba keeps the body out of its C wrapper, which would cost a second call at every step.
    module = llvm.parse_assembly(function.inspect_llvm().replace("{ noinline }", "{ nounwind }"))
    symbol = f"{game}_generate"
    module.get_function(function.native_name).name = symbol
    # Hiding the rest lets the optimiser drop Numba's calls into Python.
    for value in [*module.functions, *module.global_variables]:
        if not value.is_declaration and value.name != symbol:
            value.linkage = "internal"
        elif value.name.startswith(game):
            value.visibility = "hidden"  # so that calls between the generator and the core are direct
    machine = llvm.Target.from_default_triple().create_target_machine(
        cpu=LLVM_CPU, features=LLVM_FEATURES, opt=3, reloc="pic", codemodel="default"
    )
    tuning = llvm.create_pipeline_tuning_options(speed_level=3)
    tuning.loop_vectorization = False  # the loops run a few times each
    passes = llvm.create_pass_builder(machine, tuning)
    passes.getModulePassManager().run(module, passes)
    foreign = [f.name for f in module.functions if f.is_declaration and not f.name.startswith(("llvm.", game))]
    if foreign:
        raise RuntimeError(f"the {game} generator may raise or allocate: it calls {', '.join(foreign)}")
    path.write_bytes(machine.emit_object(module))
