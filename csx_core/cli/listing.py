"""`csx plugins` and `csx graph`."""

from typing import TYPE_CHECKING, Any

import click
import msgspec

from ..document import DOCUMENT
from ..errors import printable
from .options import ConfiguredCommand, load_registry, only_option, skip_option

if TYPE_CHECKING:
    from ..steps import Step


@click.command(cls=ConfiguredCommand)
def plugins(**options: Any) -> None:
    """List the installed plugins with their stages and settings.

    \b
    Example:
      csx plugins
    """
    registry = load_registry(options)
    if not registry.plugins:
        click.echo("No plugins are installed.")
    for plugin in registry.plugins:
        state = " disabled" if plugin.disabled else f" BROKEN: {plugin.error}" * bool(plugin.error)
        click.echo(printable(f"{plugin.name} ({plugin.distribution}){state}"))
        for step in registry.steps.values():
            if step.plugin is plugin and not plugin.error:
                click.echo(f"  {step.name} (version {step.stage.version}): {_sketch(step)}")
        if plugin.name in registry.tables:
            table = msgspec.to_builtins(registry.tables[plugin.name], enc_hook=str)
            for key, value in table.items():
                click.echo(f"  {plugin.name}.{key} = {msgspec.json.encode(value).decode()}")


@click.command(cls=ConfiguredCommand)
@only_option
@skip_option
@click.option("--start", metavar="ARTIFACT", default=DOCUMENT, help="Default: document.")
def graph(start: str, **options: Any) -> None:
    """Show the stages that a run would take, in order.

    \b
    Example:
      csx graph --only header
    """
    from ..graph import make_plan

    plan = make_plan(load_registry(options), start)
    width = max(map(len, plan.steps))
    for node in plan.nodes:
        for step in node.all_steps:
            notes = [_sketch(step)]
            if step in node.steps[1:]:
                notes.append("fallback")
            if node.gates:
                notes.append(f"after {', '.join(gate.name for gate in node.gates)}")
            if node.suffix:
                notes.append(f"saved as *{node.suffix}")
            click.echo(f"{step.name:{width}}  {'; '.join(notes)}")


def _sketch(step: "Step") -> str:
    inputs = [*step.stage.requires, *(f"{name} (optional)" for name in step.stage.optional)]
    place = (
        ""
        if step.runs_in == "worker"
        else f"; in {'the loop' if step.runs_in == 'loop' else 'a thread'}"
    )
    return f"{', '.join(inputs) or 'nothing'} -> {step.provides or 'filter'}{place}"
