"""A mypy plugin that checks `value.but(field=...)` against the value's fields, as it checks a constructor."""

from collections.abc import Callable

from mypy.nodes import ARG_NAMED_OPT, Var
from mypy.plugin import MethodSigContext, Plugin
from mypy.types import FunctionLike, Instance, TypeVarType, get_proper_type

VALUE = "bot.core.rules.base.Value"


def _with_fields(call: MethodSigContext) -> FunctionLike:
    value = get_proper_type(call.type.upper_bound if isinstance(call.type, TypeVarType) else call.type)
    if not isinstance(value, Instance) or not value.type.has_base(VALUE):
        return call.default_signature
    fields = {
        name: symbol.node.type
        for base in reversed(value.type.mro)
        if base.has_base(VALUE)
        for name, symbol in base.names.items()
        if isinstance(symbol.node, Var)
        and symbol.node.type
        and not (symbol.node.is_classvar or symbol.node.is_inferred)
    }
    kinds = [ARG_NAMED_OPT] * len(fields)
    return call.default_signature.copy_modified(arg_names=[*fields], arg_types=[*fields.values()], arg_kinds=kinds)


class TypedCopies(Plugin):
    def get_method_signature_hook(self, fullname: str) -> Callable[[MethodSigContext], FunctionLike] | None:
        return _with_fields if fullname.endswith(".but") else None


def plugin(version: str) -> type[Plugin]:
    return TypedCopies
