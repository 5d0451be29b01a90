"""Immutable records, declared like frozen dataclasses.

Importing `dataclasses` and `typing` and generating the classes' methods would take longer than
all the rest of a small `topboard-engine` run. So the core imports neither at run time.
"""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from dataclasses import KW_ONLY as KW_ONLY
    from typing import Any, ClassVar, Self, dataclass_transform
else:
    KW_ONLY = object()

    def dataclass_transform(**_options):
        return lambda cls: cls


store = object.__setattr__
"""For constructors. Fields are read four times faster from a `__dict__` that was stored whole."""


@dataclass_transform(frozen_default=True)
class Record:
    """Fields are the annotated names; those after `_: KW_ONLY` are given by keyword.

    A subclass may check or normalise them in `__post_init__`, through `vars(self)`, and may name
    fields that equality ignores: `class Notes(Record, uncompared=("hint",))`.
    """

    _positional: "ClassVar[tuple[str, ...]]"
    _fields: "ClassVar[frozenset[str]]"
    _compared: "ClassVar[tuple[str, ...]]"
    _defaults: "ClassVar[dict[str, object]]"

    def __init_subclass__(cls, uncompared: tuple[str, ...] = ()) -> None:
        declared = [*cls.__annotations__, "_"]
        names = [name for name in declared if not name.startswith("_")]
        if names:  # a subclass that only adds methods keeps its parent's fields
            cls._positional = tuple(declared[: declared.index("_")])
            cls._fields = frozenset(names)
            cls._compared = tuple(name for name in names if name not in uncompared)
            cls._defaults = {name: vars(cls)[name] for name in names if name in vars(cls)}
            for name in cls._defaults:
                delattr(cls, name)  # a class attribute of the same name makes every read slower

    def __init__(self, *args: object, **kwargs: object) -> None:
        values = self._defaults.copy()
        values.update(zip(self._positional, args))  # noqa: B905 (checked below)
        if kwargs:
            if not kwargs.keys() <= self._fields or kwargs.keys() & self._positional[: len(args)]:
                raise self._bad_arguments()
            values.update(kwargs)
        if len(values) != len(self._fields) or len(args) > len(self._positional):
            raise self._bad_arguments()
        store(self, "__dict__", values)
        self.__post_init__()

    def __post_init__(self) -> None:
        pass

    def replace(self, **changes: "Any") -> "Self":
        """A copy with some fields changed."""
        values = self.__dict__
        return type(self)(**{name: values[name] for name in self._fields} | changes)

    def __replace__(self, **changes: "Any") -> "Self":
        return self.replace(**changes)

    def _replace_unchecked(self, **changes: object) -> "Self":
        """`replace` for a change that is known to keep the record valid and normalised."""
        changed = object.__new__(type(self))
        store(changed, "__dict__", self.__dict__ | changes)
        return changed

    def _bad_arguments(self) -> TypeError:
        keywords = sorted(self._fields.difference(self._positional))
        names = [*self._positional, "*", *keywords] if keywords else self._positional
        shown = (f"{name}=..." if name in self._defaults else name for name in names)
        return TypeError(f"expected {type(self).__name__}({', '.join(shown)})")

    def _values(self) -> list[object]:
        return [self.__dict__[name] for name in self._compared]

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Record) or type(other) is not type(self):
            return NotImplemented
        return self._values() == other._values()

    def __hash__(self) -> int:
        return hash(tuple(value for value in self._values() if not isinstance(value, dict)))

    def __repr__(self) -> str:
        shown = (
            f"{name}={value!r}"
            for name, value in zip(self._compared, self._values(), strict=True)
            if name not in self._defaults or value != self._defaults[name]
        )
        return f"{type(self).__name__}({', '.join(shown)})"

    def __setattr__(self, name: str, value: object) -> None:
        raise AttributeError(f"{type(self).__name__} is immutable; use replace({name}=...)")

    def __delattr__(self, name: str) -> None:
        raise AttributeError(f"{type(self).__name__} is immutable")
