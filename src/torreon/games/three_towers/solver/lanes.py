"""The nine values of a pair of sides, one for each pair of runs, as a single SIMD value.

Lane 3i + j is for the owner's run i and the rival's run j. Numba does not vectorise loops this
short, so these few operations are written in LLVM's portable vector instructions.
"""

from collections.abc import Callable
from typing import Any, TypeAlias

import numpy as np
from llvmlite import ir  # type: ignore[import-untyped]
from numba import types
from numba.extending import intrinsic, models, register_model
from numpy.typing import NDArray

from torreon.games.three_towers.rules.moves import RAZING_RUN as RUNS
from torreon.games.three_towers.solver.layout import RUN_PAIRS

# These values exist only in compiled code.
Lanes: TypeAlias = Any

# Tables hold the nine lanes alone. Registers and scratch memory pad them to a cache line.
WIDTH = 16

_VECTOR = ir.VectorType(ir.FloatType(), WIDTH)
_PACKED = ir.VectorType(ir.FloatType(), RUN_PAIRS)
_LANE_NUMBER = ir.IntType(32)


class _LanesType(types.Type):
    def __init__(self) -> None:
        super().__init__("Lanes")


@register_model(_LanesType)
class _LanesModel(models.PrimitiveModel):
    def __init__(self, manager: Any, lanes_type: _LanesType) -> None:
        super().__init__(manager, lanes_type, _VECTOR)  # type: ignore[no-untyped-call]


_LANES = _LanesType()
_CELLS = types.float32[::1]


def new_table(cells: int, value: float) -> NDArray[np.float32]:
    return np.full(cells + WIDTH, value, np.float32)[:cells]


def _operation(signature: Any) -> Callable[[Callable[..., Any]], Callable[..., Any]]:
    """Makes a function that emits LLVM instructions callable from compiled code."""

    def define(emit: Callable[..., Any]) -> Callable[..., Any]:
        def generate(context: Any, builder: Any, _: Any, arguments: Any) -> Any:
            values = [
                context.make_array(kind)(context, builder, value).data if kind == _CELLS else value
                for kind, value in zip(signature.args, arguments, strict=True)
            ]
            return emit(builder, *values)

        # Numba reads the number of arguments from the function that types the call.
        typers: dict[int, Callable[..., Any]] = {
            1: lambda _, first: (signature, generate),
            2: lambda _, first, second: (signature, generate),
            3: lambda _, first, second, third: (signature, generate),
        }
        return intrinsic(typers[len(signature.args)])

    return define


def _address(builder: Any, cells: Any, number: Any, vector: Any) -> Any:
    first = builder.gep(cells, [builder.mul(number, number.type(vector.count))])
    return builder.bitcast(first, vector.as_pointer())


def _every(value: float) -> Any:
    return ir.Constant(_VECTOR, [value] * WIDTH)


def _pick(builder: Any, lanes: Any, order: list[int], width: int = WIDTH) -> Any:
    # The padding repeats a real lane, so that it never holds a number that is slow to work with.
    padded = order + [order[-1]] * (width - len(order))
    mask = ir.Constant(ir.VectorType(_LANE_NUMBER, width), padded)
    return builder.shuffle_vector(lanes, lanes, mask)


def _shuffle(builder: Any, lanes: Any, source: Callable[[int, int], tuple[int, int]]) -> Any:
    sources = [source(own, rival) for own in range(RUNS) for rival in range(RUNS)]
    return _pick(builder, lanes, [own * RUNS + rival for own, rival in sources])


def _spread(builder: Any, value: Any) -> Any:
    lanes = builder.insert_element(_every(0), value, _LANE_NUMBER(0))
    return _shuffle(builder, lanes, lambda own, rival: (0, 0))


def _larger(builder: Any, first: Any, second: Any) -> Any:
    shape = ir.FunctionType(_VECTOR, [_VECTOR, _VECTOR])
    larger = builder.module.declare_intrinsic(f"llvm.maxnum.v{WIDTH}f32", fnty=shape)
    return builder.call(larger, [first, second], fastmath=("nnan", "nsz"))


@_operation(_LANES(_CELLS, types.int64))
def load(builder: Any, table: Any, pair: Any) -> Any:
    """Reads past the pair's nine cells, so a table must come from `new_table`."""
    start = _address(builder, table, pair, _PACKED)
    return builder.load(builder.bitcast(start, _VECTOR.as_pointer()), align=4)


@_operation(types.void(_CELLS, types.int64, _LANES))
def store(builder: Any, table: Any, pair: Any, lanes: Any) -> None:
    packed = _pick(builder, lanes, list(range(RUN_PAIRS)), RUN_PAIRS)
    builder.store(packed, _address(builder, table, pair, _PACKED), align=4)


@_operation(_LANES(_CELLS, types.int64))
def recall(builder: Any, scratch: Any, slot: Any) -> Any:
    return builder.load(_address(builder, scratch, slot, _VECTOR), align=4)


@_operation(types.void(_CELLS, types.int64, _LANES))
def note(builder: Any, scratch: Any, slot: Any, lanes: Any) -> None:
    builder.store(lanes, _address(builder, scratch, slot, _VECTOR), align=4)


@_operation(_LANES(types.float32))
def spread(builder: Any, value: Any) -> Any:
    return _spread(builder, value)


@_operation(_LANES(_LANES, _LANES))
def better(builder: Any, first: Any, second: Any) -> Any:
    return _larger(builder, first, second)


@_operation(_LANES(_LANES, types.float32, _LANES))
def plus_share(builder: Any, total: Any, share: Any, lanes: Any) -> Any:
    return builder.fadd(total, builder.fmul(_spread(builder, share), lanes))


@_operation(_LANES(_LANES))
def for_rival(builder: Any, lanes: Any) -> Any:
    """Returns the same chances as the rival sees them."""
    return builder.fsub(_every(1), _shuffle(builder, lanes, lambda own, rival: (rival, own)))


@_operation(_LANES(_LANES, _LANES))
def before_roll(builder: Any, after_others: Any, after_six: Any) -> Any:
    """Adds the two by the run before the roll: a six adds one to it, and all else zeroes it."""
    return builder.fadd(
        _shuffle(builder, after_others, lambda own, rival: (0, rival)),
        _shuffle(builder, after_six, lambda own, rival: ((own + 1) % RUNS, rival)),
    )


@_operation(_LANES(_LANES))
def on_third_six(builder: Any, lanes: Any) -> Any:
    """Keeps the lanes in which a six has left the run at zero, and makes the rest worthless."""
    kept = [float(lane < RUNS) for lane in range(WIDTH)]
    return builder.fmul(lanes, ir.Constant(_VECTOR, kept))


@_operation(types.float32(_LANES))
def without_runs(builder: Any, lanes: Any) -> Any:
    return builder.extract_element(lanes, _LANE_NUMBER(0))


@_operation(_LANES(_LANES, _LANES))
def distance(builder: Any, first: Any, second: Any) -> Any:
    return _larger(builder, builder.fsub(first, second), builder.fsub(second, first))


def _largest_by_own_run(builder: Any, lanes: Any) -> Any:
    for _ in range(RUNS - 1):
        next_row = _shuffle(builder, lanes, lambda own, rival: ((own + 1) % RUNS, rival))
        lanes = _larger(builder, lanes, next_row)
    return lanes


@_operation(types.float32(_LANES))
def largest_without_rival_run(builder: Any, lanes: Any) -> Any:
    return builder.extract_element(_largest_by_own_run(builder, lanes), _LANE_NUMBER(0))


@_operation(types.float32(_LANES))
def largest(builder: Any, lanes: Any) -> Any:
    lanes = _largest_by_own_run(builder, lanes)
    for _ in range(RUNS - 1):
        next_column = _shuffle(builder, lanes, lambda own, rival: (own, (rival + 1) % RUNS))
        lanes = _larger(builder, lanes, next_column)
    return builder.extract_element(lanes, _LANE_NUMBER(0))
