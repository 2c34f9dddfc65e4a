"""The `trichrome` command."""

import json
from dataclasses import replace
from typing import BinaryIO

import click

from .board.answer import as_json
from .board.options import solve_with_options
from .board.puzzles.options import generate_with_options, puzzle_json
from .board.report import report
from .errors import InputError
from .text import MAX_FILE_BYTES

DEFAULT_PORT = 8587


class Refusal(click.ClickException):
    exit_code = 2


class Commands(click.Group):
    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        """With no command named, serve."""
        if not args or (args[0].startswith("-") and args[0] not in ("-h", "--help", "--version")):
            args = ["serve", *args]
        return super().parse_args(ctx, args)

    def invoke(self, ctx: click.Context) -> object:
        try:
            return super().invoke(ctx)
        except InputError as error:
            raise Refusal(str(error)) from error


@click.group(cls=Commands, context_settings={"help_option_names": ["-h", "--help"], "show_default": True})
@click.version_option(package_name="trichrome")
def main() -> None:
    """Coloring puzzles that explain themselves. With no command, serves them."""


@main.command()
@click.option("--host", help="The address to listen on.  [default: 127.0.0.1, or all with --share]")
@click.option("--port", default=DEFAULT_PORT, type=click.IntRange(0, 65535), help="0 picks a free one.")
@click.option("--share", is_flag=True, help="Let others on the local network in, and print their address.")
@click.option("--public-url", help="The address that shared links and QR codes carry.")
@click.option("--no-browser", is_flag=True, help="Do not open the page.")
def serve(host: str | None, port: int, share: bool, public_url: str | None, no_browser: bool) -> None:
    """Serve the pages and open them in the browser."""
    import segno  # these are slow to import, and the other commands do not need them

    from .web import addresses, server
    from .web.settings import Settings

    settings = Settings.from_environment()
    settings = replace(settings, public_url=public_url or settings.public_url)
    with server.listen(host or ("0.0.0.0" if share else "127.0.0.1"), port) as listener:
        bound, port = listener.getsockname()[:2]
        found = (
            addresses.network_addresses() if bound in ("0.0.0.0", "::") and not settings.public_url else []
        )
        if found:
            settings = replace(settings, public_url=f"http://{found[0]}:{port}/")
        public = settings.public_url or server.address_of(listener)
        if share and addresses.is_local(public):
            raise InputError("No network address was found to share. Connect to one, or give --public-url.")
        click.echo(f"Trichrome is running at {server.address_of(listener)}")
        if not addresses.is_local(public):
            click.echo(f"Students can open {public}")
            segno.make_qr(public).terminal(compact=True)
        if found[1:]:
            click.echo(f"If they cannot, give --public-url another of its addresses: {', '.join(found[1:])}")
        click.echo("Press Ctrl+C to stop it.")
        server.run(listener, settings, open_browser=not no_browser)


@main.command()
@click.argument("kind", type=click.Choice(["board"]), metavar="KIND")
@click.argument("file", type=click.File("rb"))
@click.option("--json", "for_programs", is_flag=True, help="Print what the API returns.")
@click.option("--order", metavar="rows|wave", help="How the colors spread.  [default: rows]")
@click.option("--start", metavar="ROW,COLUMN", help="Where a wave starts, counting from 0.")
@click.option("--steps", metavar="all|none", help="List the steps.  [default: all with --json, else none]")
def solve(
    kind: str, file: BinaryIO, for_programs: bool, order: str | None, start: str | None, steps: str | None
) -> None:
    """Solve the puzzle in FILE: its rows or its link. KIND is board. FILE may be - for standard input."""
    answer = solve_with_options(file.read(MAX_FILE_BYTES + 1), order, start, steps)
    click.echo(json.dumps(as_json(answer)) if for_programs else report(answer, with_steps=steps == "all"))


@main.command()
@click.argument("kind", type=click.Choice(["board"]), metavar="KIND")
@click.option("--mode", metavar="predict|paint|fill|repair", help="[default: predict]")
@click.option("--size", metavar="ROWSxCOLUMNS", help="[default: 5x6]")
@click.option("--level", metavar="1|2|3", help="[default: 1]")
@click.option("--seed", help="Any text. The same seed gives the same puzzles.")
@click.option("--count", default=1, type=click.IntRange(min=1), help="How many.")
@click.option("--json", "for_programs", is_flag=True, help="Print what the API returns, with the link.")
def generate(
    kind: str,
    mode: str | None,
    size: str | None,
    level: str | None,
    seed: str | None,
    count: int,
    for_programs: bool,
) -> None:
    """Make puzzles, one to a line. KIND is board."""
    for index in range(count):
        made = puzzle_json(
            generate_with_options(mode, size, level, f"{seed}/{index}" if seed and index else seed)
        )
        click.echo(json.dumps(made) if for_programs else made["puzzle"])
